package board

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"unseen/internal/testenv"
)

func referenceLines(t *testing.T, name string) []string {
	t.Helper()
	data, err := os.ReadFile(testenv.Shared(t, "reference/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n")
}

func referenceGrid(t *testing.T, name string) *Grid {
	t.Helper()
	rows := referenceLines(t, name)[4:]
	for i, row := range rows {
		rows[i] = strings.Map(func(r rune) rune {
			if r == '.' {
				return r
			}
			return '#'
		}, row)
	}
	return mustParse(rows...)
}

func TestSightMatchesTheReferenceChecksums(t *testing.T) {
	g := referenceGrid(t, "den009d.map")
	lines := referenceLines(t, "sight-den009d.txt")[1:]
	if len(lines) != 1003 {
		t.Fatalf("got %d checksums, want 1003", len(lines))
	}
	var seen Set
	for _, line := range lines {
		var from Square
		var count int
		var sum uint32
		if _, err := fmt.Sscan(line, &from.X, &from.Y, &count, &sum); err != nil {
			t.Fatal(err)
		}
		g.Sight(&seen, from.Base(), 0)
		picture := make([]byte, g.width*g.height)
		for s := range seen.All() {
			picture[s.Y*g.width+s.X] = 1
		}
		if seen.Len() != count || crc32.ChecksumIEEE(picture) != sum {
			t.Fatalf("from %v: %d squares seen, want %d with checksum %d", from, seen.Len(), count, sum)
		}
	}
}

func TestSeesAgreesWithSightBothWays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var seen Set
	for range 300 {
		g := randomGrid(rng)
		from, ok := randomBase(rng, g)
		if !ok {
			continue
		}
		limit := rng.IntN(2) * rng.IntN(12)
		if from.Side > 1 {
			limit = 0
		}
		g.Sight(&seen, from, limit)
		for _, s := range g.Find(Floor) {
			sees := g.Sees(from, s.Base(), nil)
			if want := sees && (limit == 0 || from.Within(limit, s.Base())); seen.Has(s) != want || sees != g.Sees(s.Base(), from, nil) {
				t.Fatalf("from %v to %v within %d: Sight says %v, Sees %v\n%s", from, s, limit, seen.Has(s), sees, strings.Join(g.Rows(), "\n"))
			}
		}
	}
}

func TestAFigureBlocksALineOfFire(t *testing.T) {
	g := mustParse(".....", ".....")
	from, to := Square{0, 0}.Base(), Square{4, 0}.Base()
	if g.Sees(from, to, []Base{{Square{2, 0}, 1}}) || !g.Sees(from, to, []Base{{Square{2, 1}, 1}}) {
		t.Error("only a figure on the line should block it")
	}
}
