package project

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"slices"

	"unseen/maps/internal/dungeon"
)

const objectTypesFile = "objecttypes.xml"

// A propertyType is an enum or a class, as a Tiled project stores it.
type propertyType struct {
	ID      int      `json:"id"`
	Name    string   `json:"name"`
	Type    string   `json:"type"`
	Storage string   `json:"storageType,omitempty"`
	Values  []string `json:"values,omitempty"`
	Colour  string   `json:"color,omitempty"`
	UseAs   []string `json:"useAs,omitempty"`
	Members []member `json:"members,omitzero"`
}

type member struct {
	Name string `json:"name" xml:"name,attr"`
	Type string `json:"type" xml:"type,attr"`
	Enum string `json:"propertyType,omitempty" xml:"propertytype,attr,omitempty"`
	// Tiled leaves a default out of the map, so each must mean what absence does.
	Value   json.RawMessage `json:"value" xml:"-"`
	Default string          `json:"-" xml:"default,attr"`
}

func newMember(f dungeon.Field) member {
	switch f.Type {
	case dungeon.Number:
		return member{Name: f.Name, Type: "int", Value: []byte("0"), Default: "0"}
	case dungeon.Reference:
		return member{Name: f.Name, Type: "object", Value: []byte("0"), Default: "0"}
	case dungeon.Switch:
		return member{Name: f.Name, Type: "bool", Value: []byte("false"), Default: "false"}
	}
	return member{Name: f.Name, Type: "string", Enum: f.Enum, Value: fmt.Appendf(nil, "%q", f.Default), Default: f.Default}
}

var colours = map[string]string{
	dungeon.Hero: "#3c78d8", dungeon.Enemy: "#cc3333", dungeon.Door: "#b4783c", dungeon.Chest: "#e6b422",
	dungeon.Exit: "#3caa50", dungeon.Bones: "#d8d0b8", dungeon.Objective: "#c864dc", dungeon.Lair: "#8c3c3c",
	dungeon.Trigger: "#28b4c8", dungeon.Lever: "#28b4c8", dungeon.Trap: "#f07828", dungeon.Captive: "#78a0e6",
	dungeon.AreaClass: "#808080", dungeon.MapClass: "#808080",
}

// types makes the Tiled project, and the object types that Tiled 1.8 reads in
// place of its classes.
func types(schema dungeon.Schema) (project, objectTypes []byte, err error) {
	type objectType struct {
		Name    string   `xml:"name,attr"`
		Colour  string   `xml:"color,attr"`
		Members []member `xml:"property"`
	}
	var old struct {
		XMLName xml.Name     `xml:"objecttypes"`
		Types   []objectType `xml:"objecttype"`
	}
	var enums, classes []propertyType
	for _, name := range slices.Concat(dungeon.AllClasses, []string{dungeon.AreaClass, dungeon.MapClass}) {
		class := propertyType{Name: name, Type: "class", Colour: colours[name], UseAs: []string{"object", "tile"}, Members: []member{}}
		fields := schema[name]
		switch name {
		case dungeon.AreaClass:
			class.UseAs = append(class.UseAs, "layer")
			fields = []dungeon.Field{{Name: "terrain", Type: dungeon.Choice, Enum: "terrain", Choices: dungeon.Terrains}}
		case dungeon.MapClass:
			class.UseAs = []string{"map"}
		}
		for _, f := range fields {
			class.Members = append(class.Members, newMember(f))
			if f.Enum != "" && !slices.ContainsFunc(enums, func(e propertyType) bool { return e.Name == f.Enum }) {
				enum := propertyType{Name: f.Enum, Type: "enum", Storage: "string", Values: f.Choices}
				if f.Default == "" { // or Tiled would show the first value for one that is not set
					enum.Values = append([]string{""}, f.Choices...)
				}
				enums = append(enums, enum)
			}
		}
		classes = append(classes, class)
		if name != dungeon.MapClass {
			old.Types = append(old.Types, objectType{name, class.Colour, class.Members})
		}
	}
	all := slices.Concat(enums, classes)
	for i := range all {
		all[i].ID = i + 1
	}
	project, err = json.MarshalIndent(struct {
		Folders     []string       `json:"folders"`
		ObjectTypes string         `json:"objectTypesFile"`
		Types       []propertyType `json:"propertyTypes"`
	}{[]string{"."}, objectTypesFile, all}, "", "    ")
	if err != nil {
		return nil, nil, err
	}
	objectTypes, err = xml.MarshalIndent(old, "", " ")
	return append(project, '\n'), fmt.Appendf(nil, "%s%s\n", xml.Header, objectTypes), err
}
