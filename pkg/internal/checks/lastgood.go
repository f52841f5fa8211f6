package checks

import "strings"

// InvalidRoster returns a failure for each line of the error with which a file is rejected.
func InvalidRoster(rejection error) (results []Result) {
	for line := range strings.SplitSeq(rejection.Error(), "\n") {
		results = append(results, Result{Check: "Roster", Outcome: Failed.with(line)})
	}
	return results
}

// NotStored returns the warning for a pool, or for the file if pool is empty, on whose last good version a restart cannot fall back.
func NotStored(pool, why string) Result {
	return Result{Check: "LastGood", Pool: pool, Outcome: Warned.with(why)}
}
