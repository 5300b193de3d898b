package deep

import (
	"math"
	"testing"
)

// A sample is some amounts, and what came of them.
type sample struct {
	amounts []int
	result  float64
}

// A link turns a weighted sum into an expected result, with the slope there.
type link func(sum float64) (expected, slope float64)

func linear(sum float64) (expected, slope float64) { return sum, 1 }

// logistically reads the sum as a logit, and expects a chance from 0 to 1.
func logistically(sum float64) (expected, slope float64) {
	p := 1 / (1 + math.Exp(-sum/1000))
	return p, p * (1 - p) / 1000
}

// regress is the weights, in thousandths, that best foretell the results. It takes Newton's steps, with a
// ridge that holds the weight of a rare amount near nothing.
func regress(samples []sample, through link, ridge float64) []int {
	const steps = 8
	n := len(samples[0].amounts)
	weights := make([]float64, n)
	for range steps {
		system := make([][]float64, n)
		for i := range system {
			system[i] = make([]float64, n+1)
			system[i][i], system[i][n] = ridge, -ridge*weights[i]
		}
		for _, s := range samples {
			sum := 0.0
			for i, amount := range s.amounts {
				sum += float64(amount) * weights[i]
			}
			expected, slope := through(sum)
			for i, a := range s.amounts {
				for j, b := range s.amounts {
					system[i][j] += slope * float64(a*b)
				}
				system[i][n] += (s.result - expected) * float64(a)
			}
		}
		for i, step := range solve(system) {
			weights[i] += step
		}
	}
	rounded := make([]int, n)
	for i, weight := range weights {
		rounded[i] = int(math.Round(1000 * weight))
	}
	return rounded
}

// solve eliminates a positive definite system, whose last column is its right side.
func solve(system [][]float64) (solution []float64) {
	for i, pivot := range system {
		for j, row := range system {
			ratio := row[i] / pivot[i]
			for k := 0; j != i && k < len(row); k++ {
				row[k] -= ratio * pivot[k]
			}
		}
	}
	for i, row := range system {
		solution = append(solution, row[len(system)]/row[i])
	}
	return solution
}

func TestRegressFindsTheWeightsThatMadeItsSamples(t *testing.T) {
	want := []int{2000, -3500}
	for name, through := range map[string]link{"linear": linear, "logistic": logistically} {
		var samples []sample
		for x := range 50 {
			amounts := []int{100, 10 * x}
			result, _ := through(float64(weighed(amounts, want)))
			samples = append(samples, sample{amounts, result})
		}
		if got := regress(samples, through, 0); got[0] != want[0] || got[1] != want[1] {
			t.Errorf("%s: the weights are %v, want %v", name, got, want)
		}
	}
}
