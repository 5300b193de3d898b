package main

import "math"

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func clamp(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// ease rises smoothly from 0 at a to 1 at b.
func ease(a, b, v float64) float64 {
	t := clamp((v - a) / (b - a))
	return t * t * (3 - 2*t)
}

// hash is a fixed, random-looking value in [0, 1).
func hash(x, y, seed int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77 ^ uint32(seed)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h^h>>15) / (1 << 32)
}

// noise is smooth, lies in [-1, 1] and has features about one unit wide.
func noise(x, y float64, seed int) float64 {
	fx, fy := math.Floor(x), math.Floor(y)
	i, j := int(fx), int(fy)
	u, v := ease(0, 1, x-fx), ease(0, 1, y-fy)
	return 2*lerp(lerp(hash(i, j, seed), hash(i+1, j, seed), u), lerp(hash(i, j+1, seed), hash(i+1, j+1, seed), u), v) - 1
}

// clouds is noise with finer noise laid over it at an angle.
func clouds(x, y float64, seed int) float64 {
	return 0.65*noise(x, y, seed) + 0.35*noise(1.9*x+1.2*y, 1.9*y-1.2*x, seed+1)
}

// A scatter gives a repeatable run of random numbers.
type scatter struct{ seed, n int }

func (s *scatter) in(low, high float64) float64 {
	s.n++
	return lerp(low, high, hash(s.n, 31, s.seed))
}
