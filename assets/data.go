package assets

import "io/fs"

// Data holds the folder data: the files that Library is read from, in the form that a quest's own have.
func Data() fs.FS { return dataFiles }
