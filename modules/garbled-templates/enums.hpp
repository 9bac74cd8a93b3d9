// The enums that a text has declared so far, and whether each has its definition yet.
#pragma once

#include "source.hpp"

namespace garbling {

// A possibly qualified name without template arguments, as "::a::b", and the token after it.
struct Name {
  std::string path, last;
  Index end;
};

inline Name read_name(const Source &source, Index at) {
  const int most_parts = 64;
  Name name{"", "", at};
  while (source.is(at, "const") || source.is(at, "volatile") || source.is(at, "enum")) ++at;
  if (source.is(at, "::")) ++at;
  for (int parts = 0; parts < most_parts && source.is_word(at); ++parts, at = name.end + 1) {
    name.last = source.spelling(at);
    name.path += "::" + name.last;
    name.end = source.is(at + 1, "<") ? source.after(at + 1) : at + 1;
    if (!source.is(name.end, "::")) break;
  }
  return name;
}

class Enums {
 public:
  struct Enum {
    std::string name;
    bool opaque;
    std::size_t number;  // From 1
  };

  // Follows the declarations. Every token is to be given, in order.
  void see(const Source &source, Index at, bool in_template) {
    if (!scopes_.empty() && at == scopes_.back().end) scopes_.pop_back();
    if (!source.is_word(at)) return;
    if (source.is(at, "enum")) {
      declare(source, at, in_template);
    } else if (source.is(at, "namespace") || source.is(at, "struct") || source.is(at, "class") ||
               source.is(at, "union")) {
      if (!source.is(at - 1, "enum")) enter(source, at);
    } else if (source.is(at, "typedef") && ever_opaque()) {
      const Name type = read_name(source, at + 1);
      if (source.is(type.end + 1, ";")) alias(source.spelling(type.end), type);
    } else if (source.is(at, "using") && ever_opaque()) {
      const bool renames = source.is(at + 2, "=");
      const Name type = read_name(source, at + (renames ? 3 : 1));
      if (source.is(type.end, ";")) alias(renames ? source.spelling(at + 1) : type.last, type);
    }
  }

  bool ever_opaque() const { return !opaque_.empty(); }

  // Whether some enum of that name is opaque now.
  bool suspect(const std::string &last) const {
    const auto found = opaque_.find(last);
    return found != opaque_.end() && found->second > 0;
  }

  // How many enums of that name have been defined. While none has, no name can be mistaken for one.
  std::size_t definitions(const std::string &last) const {
    const auto found = defined_.find(last);
    return found == defined_.end() ? 0 : found->second;
  }

  // The enum that the name means here, or null if that cannot be told.
  const Enum *find(const Name &name) const {
    for (std::size_t depth = scopes_.size() + 1; depth-- > 0;) {
      const auto found = by_path_.find((depth > 0 ? scopes_[depth - 1].path : "") + name.path);
      if (found != by_path_.end()) return found->second;
    }
    const auto only = by_last_.find(name.last);
    return only == by_last_.end() ? nullptr : only->second;
  }

 private:
  struct Scope {
    std::string path;
    Index end;
  };

  std::string here() const { return scopes_.empty() ? "" : scopes_.back().path; }

  // The `{` or `;` that ends a declaration whose name ends before `at`, or none.
  static Index ending(const Source &source, Index at) {
    const Index most_tokens = 4096;
    if (source.is(at, "final")) ++at;
    const bool more = source.is(at, ":") || source.is(at, "__attribute__");
    for (Index end = at; end < at + most_tokens; end = source.after(end)) {
      if (source.is(end, "{") || source.is(end, ";")) return end;
      if (!more) break;
    }
    return none;
  }

  static Index past_attributes(const Source &source, Index at) {
    while (source.is(at, "[") || source.is(at, "__attribute__") || source.is(at, "alignas")) {
      at = source.after(source.is(at, "[") ? at : at + 1);
    }
    return at;
  }

  void enter(const Source &source, Index at) {
    const std::size_t most_depth = 256;
    const Name name = read_name(source, past_attributes(source, at + 1));
    const Index end = ending(source, name.end);
    if (source.is(end, "{") && source.opens(end) && scopes_.size() < most_depth) {
      scopes_.push_back(Scope{here() + name.path, source.partner(end)});
    }
  }

  void declare(const Source &source, Index at, bool in_template) {
    const bool scoped = source.is(at + 1, "class") || source.is(at + 1, "struct");
    const Name name = read_name(source, past_attributes(source, at + (scoped ? 2 : 1)));
    const Index end = ending(source, name.end);
    if (name.last.empty() || end == none) return;
    // nvcc does not garble the enums of a class template.
    const bool opaque = source.is(end, ";") && !in_template;
    if (!opaque) ++defined_[name.last];
    const std::string path = here() + name.path;
    const auto entry = all_.emplace(path, Enum{name.last, opaque, all_.size() + 1});
    Enum &known = entry.first->second;
    if (entry.second) {
      add(path, name.last, &known);
      if (opaque) ++opaque_[name.last];
    } else if (known.opaque && !opaque) {
      known.opaque = false;
      --opaque_[name.last];
    }
  }

  void alias(const std::string &last, const Name &type) {
    if (const Enum *known = find(type)) add(here() + "::" + last, last, known);
  }

  void add(const std::string &path, const std::string &last, const Enum *known) {
    by_path_[path] = known;
    const auto entry = by_last_.emplace(last, known);
    if (entry.first->second != known) entry.first->second = nullptr;
  }

  std::vector<Scope> scopes_;
  std::map<std::string, Enum> all_;
  std::map<std::string, const Enum *> by_path_, by_last_;
  std::map<std::string, std::size_t> opaque_, defined_;
};

}  // namespace garbling
