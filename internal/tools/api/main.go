// Api lists what the public packages export, a promise to a line. Its test holds
// the list to baseline.txt: no line may leave, and a new one must be added on purpose.
//
//	go run ./internal/tools/api > internal/tools/api/baseline.txt
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
)

var public = []string{"unseen/board", "unseen/game", "unseen/ai", "unseen/assets", "unseen/maps"}

func main() {
	lines, err := promises()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(lines, "\n"))
}

func exportData(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

func promises() ([]string, error) {
	var lines []string
	packages := importer.ForCompiler(token.NewFileSet(), "gc", exportData)
	for _, path := range public {
		pkg, err := packages.Import(path)
		if err != nil {
			return nil, err
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(pkg.Name()+"."+name, object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines, nil
}

func describe(name string, object types.Object) []string {
	switch o := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", name, spell(o.Type()), o.Val().ExactString())}
	case *types.TypeName:
		return describeType(name, types.Unalias(o.Type()))
	}
	return []string{name + " " + spell(object.Type())}
}

func describeType(name string, t types.Type) []string {
	var lines []string
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		lines = append(lines, name+" struct")
		for i := range shape.NumFields() {
			if field := shape.Field(i); field.Exported() {
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s", name, field.Name(), spell(field.Type()), shape.Tag(i))))
			}
		}
	case *types.Interface:
		lines = append(lines, name+" interface")
	default:
		lines = append(lines, name+" "+spell(shape))
	}
	if types.Comparable(t) {
		lines = append(lines, name+" comparable")
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m := method.Obj(); m.Exported() && len(method.Index()) == 1 {
			receiver := "pointer"
			if ofValue.Lookup(m.Pkg(), m.Name()) != nil {
				receiver = "value"
			}
			lines = append(lines, fmt.Sprintf("%s.%s %s %s", name, m.Name(), receiver, spell(m.Type())))
		}
	}
	return lines
}

// spell writes a type without the names of parameters, which are no part of the promise.
func spell(t types.Type) string {
	if f, isFunc := t.(*types.Signature); isFunc {
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range tuple.Variables() {
		vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(vars...)
}
