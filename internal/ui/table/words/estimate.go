package words

import "fmt"

// Estimate is a chance in thousandths as a percentage. Being only an estimate, it is never 0% or 100%.
func Estimate(chance int) string { return fmt.Sprintf("%d%%", min(99, max(1, (chance+5)/10))) }
