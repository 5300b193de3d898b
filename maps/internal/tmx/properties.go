package tmx

import (
	"slices"
	"strings"

	"unseen/internal/wording"
)

// deepestClass is how far classes within classes are followed, which a project may make a ring of.
const deepestClass = 8

// properties gathers the properties of an element as plain text; later ones override.
func (r *reader) properties(owner *node) *node {
	out := &node{name: "properties"}
	for _, list := range owner.children("properties") {
		for _, p := range r.flatten(list, 0) {
			name, value := wording.Cut(p.name, longestName), wording.Cut(p.value, longestValue)
			out.add(&node{name: "property", attrs: []attr{{"name", name}, {"value", value}}})
		}
	}
	if len(out.kids) == 0 {
		return nil
	}
	return out
}

// mergeProperties joins the properties of elements that are normalised already.
func mergeProperties(owners ...*node) *node {
	out := &node{name: "properties"}
	for _, owner := range owners {
		if list := owner.child("properties"); list != nil {
			out.add(list.kids...)
		}
	}
	if len(out.kids) == 0 {
		return nil
	}
	return out
}

// flatten lists properties so that later ones override. One whose value is a class stands for its
// members, which give way to plain properties of their names.
func (r *reader) flatten(list *node, depth int) []attr {
	if list == nil || depth > deepestClass {
		return nil
	}
	var members, plain []attr
	for _, p := range list.children("property") {
		if wording.Fold(p.get("type")) != "class" && p.child("properties") == nil {
			plain = append(plain, attr{p.get("name"), r.valueOf(p)})
			continue
		}
		if c := r.project.class(p.get("propertytype"), "property"); c != nil {
			defaults := r.defaults(c, depth+1)
			members = append(members, defaults...)
			r.project.used = r.project.used || len(defaults) > 0
		}
		members = append(members, r.flatten(p.child("properties"), depth+1)...)
	}
	return append(members, plain...)
}

// defaults lists the members of a class that have been given a value. Past the limit
// on elements, which Read then reports, it lists none.
func (r *reader) defaults(c *class, depth int) []attr {
	if r.budget.spend(1+len(c.members.kids)) != nil {
		return nil
	}
	var defaults []attr
	seen := map[string]bool{}
	for _, member := range slices.Backward(r.flatten(c.members, depth)) {
		if !seen[member.name] && !isBlank(member.value) {
			defaults = append(defaults, member)
		}
		seen[member.name] = true
	}
	return defaults
}

// valueOf is the text of a property or of an item. That of a list has commas between its items.
func (r *reader) valueOf(p *node) string {
	if items := p.children("item"); len(items) > 0 {
		var values []string
		for _, item := range items {
			values = append(values, strings.TrimSpace(r.valueOf(item)))
		}
		return strings.Join(slices.DeleteFunc(values, func(v string) bool { return v == "" }), ",")
	}
	value, ok := p.lookup("value")
	if !ok {
		value = string(p.text)
	}
	return r.project.spell(p.get("propertytype"), value)
}
