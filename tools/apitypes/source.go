package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
)

// source holds what reflection does not tell. Its keys are such as "game.Trick" and "game.Trick.Leader".
type source struct {
	comments  map[string]string
	constants []constant
}

// constant is one whose value is written as a string.
type constant struct {
	name, typeName, value string
	block                 *ast.GenDecl
}

func readSource(root string) (*source, error) {
	s := &source{comments: map[string]string{}}
	for _, folder := range []string{"game", "bot", "internal"} {
		err := filepath.WalkDir(filepath.Join(root, folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
			if err == nil {
				s.add(file)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *source) add(file *ast.File) {
	prefix := file.Name.Name + "."
	for _, declaration := range file.Decls {
		block, ok := declaration.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range block.Specs {
			if t, ok := spec.(*ast.TypeSpec); ok {
				s.addType(prefix+t.Name.Name, t, cmp.Or(t.Doc, block.Doc))
			} else if block.Tok == token.CONST {
				s.addConstants(prefix, spec.(*ast.ValueSpec), block)
			}
		}
	}
}

func (s *source) addType(name string, t *ast.TypeSpec, doc *ast.CommentGroup) {
	s.comments[name] = oneLine(doc)
	if structure, ok := t.Type.(*ast.StructType); ok {
		for _, field := range structure.Fields.List {
			for _, fieldName := range field.Names {
				s.comments[name+"."+fieldName.Name] = oneLine(cmp.Or(field.Doc, field.Comment))
			}
		}
	}
}

func (s *source) addConstants(prefix string, spec *ast.ValueSpec, block *ast.GenDecl) {
	typeName := types.ExprString(spec.Type)
	if !strings.Contains(typeName, ".") {
		typeName = prefix + typeName
	}
	for i, expression := range spec.Values {
		if literal, ok := expression.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			value, _ := strconv.Unquote(literal.Value)
			s.constants = append(s.constants, constant{prefix + spec.Names[i].Name, typeName, value, block})
		}
	}
}

func oneLine(doc *ast.CommentGroup) string { return strings.Join(strings.Fields(doc.Text()), " ") }

// valuesOf returns a type's constants. An empty one stands for a key that is left out.
func (s *source) valuesOf(typeName string) (values []string) {
	for _, c := range s.constants {
		if c.typeName == typeName && c.value != "" {
			values = append(values, c.value)
		}
	}
	return values
}

// valuesBeside returns the constants that are declared in one block with the named one.
func (s *source) valuesBeside(name string) (values []string) {
	for _, named := range s.constants {
		for _, c := range s.constants {
			if named.name == name && c.block == named.block {
				values = append(values, c.value)
			}
		}
	}
	return values
}
