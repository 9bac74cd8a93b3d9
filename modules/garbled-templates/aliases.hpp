// Some nvcc write `typename Known::template Alias<T>` for `Known::Alias<T>`. GCC refuses that if
// the alias stands for its own parameter.
#pragma once

#include <set>

#include "comparison.hpp"

namespace garbling {

// The names of the alias templates that give a parameter of theirs, or another such alias.
inline std::set<std::string> transparent_aliases(const Source &source) {
  std::set<std::string> names;
  for (Index at = 0; at < source.size(); ++at) {
    if (!source.is(at, "using") || !source.is(at - 1, ">") || !source.is(at + 2, "=")) continue;
    Index type = at + 3;
    while (source.among(type, " const volatile typename ")) ++type;
    Index end = source.is(type + 1, "<") ? source.after(type + 1) : type + 1;
    while (source.is(end, "::")) {
      type = source.is(end + 1, "template") ? end + 2 : end + 1;
      end = source.is(type + 1, "<") ? source.after(type + 1) : type + 1;
    }
    if (!source.is(end, ";")) continue;
    const std::string name = source.spelling(type);
    bool transparent = end > type + 1 && names.count(name) > 0;
    if (end == type + 1 && source.closes(at - 1)) {
      for (Index word = source.partner(at - 1) + 1; word < at; word = source.after(word)) {
        transparent |= source.is(word, name.c_str()) && source.among(word - 1, " class typename ");
      }
    }
    if (transparent) names.insert(source.spelling(at + 1));
  }
  return names;
}

// The classes and the alias templates of a text that share one of the `names`, by the scope that
// holds them: "Scope::Name" is there for an alias, and "Name" alone for a class.
inline std::set<std::string> namesakes(const Source &source, const std::set<std::string> &names) {
  std::set<std::string> found;
  std::vector<Index> scopes;
  Index head = none;
  for (Index at = 0; at < source.size(); ++at) {
    if (source.is(at, "template") && source.is(at + 1, "<")) {
      at = source.after(at + 1) - 1;
    } else if (source.is(at, "struct") || source.is(at, "class")) {
      head = at + 1;
      if (names.count(source.spelling(head)) > 0) found.insert(source.spelling(head));
    } else if (source.is(at, "using") && !scopes.empty() && source.is(at + 2, "=")) {
      const std::string name = source.spelling(at + 1);
      if (names.count(name) > 0) found.insert(source.spelling(scopes.back()) + "::" + name);
    } else if (source.is(at, "{")) {
      scopes.push_back(head);
    } else if (source.is(at, "}") && !scopes.empty()) {
      scopes.pop_back();
    }
    if (source.is(at, "{") || source.is(at, ";")) head = none;
  }
  return found;
}

// The `::` before each of the `aliases`, by "Class::Alias", marked if `typename` leads the name.
inline std::map<std::string, Uses> alias_uses(const Source &source,
                                              const std::set<std::string> &aliases) {
  std::map<std::string, Uses> uses;
  for (Index at = 0; at < source.size(); ++at) {
    if (!source.is(at, "::")) continue;
    const Index name = source.is(at + 1, "template") ? at + 2 : at + 1;
    if (!source.is(name + 1, "<") || aliases.count(source.spelling(name)) == 0) continue;
    // In `typename Known::Alias<T>::type`, the keyword belongs to what follows.
    if (source.is(source.after(name + 1), "::")) continue;
    const std::string key = source.spelling(source.scope_name(at)) + "::" + source.spelling(name);
    const bool marked = source.is(source.qualifier(at) - 1, "typename");
    uses[key].push_back(Use{source.place(at), at, marked});
  }
  return uses;
}

inline void repair_aliases(Comparison &texts) {
  const Source &source = texts.generated;
  const std::set<std::string> aliases = transparent_aliases(source);
  std::map<std::string, Uses> all = alias_uses(source, aliases);
  if (all.empty()) return;
  const std::set<std::string> declared = namesakes(source, aliases);
  std::map<std::string, Uses> theirs = alias_uses(texts.original(), aliases);
  for (auto &entry : all) {
    // Where a class has the name too, the qualifier must be the very scope of the alias.
    const std::string name = entry.first.substr(entry.first.rfind(':') + 1);
    if (declared.count(name) > 0 && declared.count(entry.first) == 0) continue;
    const Tally ours(std::move(entry.second));
    for (const Match &match : texts.match(ours, Tally(std::move(theirs[entry.first])))) {
      if (!match.use.marked || source.hidden(match.use.at)) continue;
      const Index keyword = source.qualifier(match.use.at) - 1;
      if (match.written == Written::plain) {
        texts.erase(keyword, keyword + 1);
        texts.changed(keyword, "nvcc garbled " + entry.first + ", with 'typename'");
      } else if (match.written == Written::unknown) {
        texts.doubt(keyword, "cannot tell whether nvcc added the 'typename' of " + entry.first);
      }
    }
  }
}

}  // namespace garbling
