// In a template, nvcc writes `x.Class::operator T()` for `x.operator T()`. That is no virtual call,
// and at times no valid code. From 12.2 on, for GCC 12 and newer, it does the reverse: it drops the
// qualifier that the author wrote, and `Base<T>::operator int()` calls the overrider.
#pragma once

#include "comparison.hpp"

namespace garbling {

inline bool names_conversion(const Source &source, Index at) {
  const char *const operators =
      " new delete co_await and or not xor bitand bitor compl and_eq or_eq xor_eq not_eq ";
  return source.is(at, "operator") &&
         (source.is(at + 1, "::") || (source.is_word(at + 1) && !source.among(at + 1, operators)));
}

// The names of conversion functions, marked if they have a qualifier.
inline Uses conversions_in(const Source &source) {
  Uses uses;
  for (Index at = 0; at < source.size(); ++at) {
    if (names_conversion(source, at)) {
      uses.push_back(Use{source.place(at), at, source.is(at - 1, "::")});
    }
  }
  return uses;
}

inline bool has_virtual_conversion(const Source &source) {
  bool is_virtual = false;
  for (Index at = 0; at < source.size(); ++at) {
    const char letter = source.initial(at);
    if (letter == ';' || letter == '{') is_virtual = false;
    if (source.is(at, "virtual")) is_virtual = true;
    if (is_virtual && names_conversion(source, at)) return true;
  }
  return false;
}

// The `(` that ends the type of the conversion function at `at`, or none.
inline Index end_of_type(const Source &source, Index at) {
  const Index most_tokens = 1024;
  for (Index next = at + 1; next < at + most_tokens; next = source.after(next)) {
    if (source.among(next, " ; { ) , ")) break;
    if (source.is(next, "(") && !source.among(next - 1, " decltype __decltype ")) return next;
  }
  return none;
}

inline bool converts_to_member_template(const Source &source, Index at) {
  const Index end = end_of_type(source, at);
  for (Index next = at; end != none && next < end; next = source.after(next)) {
    if (source.is(next, "template")) return true;
  }
  return false;
}

// For `v.operator typename V::I()`, nvcc may leave the type without its `typename V::`. Puts the
// author's type back, and returns whether the type is whole.
inline bool restore_type(Comparison &texts, const Match &match) {
  const Source &source = texts.generated, &original = texts.original();
  const Index at = match.use.at;
  const bool cut = source.is(at + 1, "template");
  if (!cut && (source.is(at + 1, "typename") || !original.is(match.twin + 1, "typename"))) {
    return true;
  }
  // The name may stand in brackets, as in `(v.operator I)()`.
  Index end = at + (cut ? 3 : 2);
  if (source.is(end, "<")) end = source.after(end);
  const Index their_end = end_of_type(original, match.twin);
  Index name = their_end - 1;
  while (original.among(name, " * & const volatile ")) --name;
  const std::string type = original.excerpt(match.twin + 1, name + 1);
  if (original.closes(name)) name = original.partner(name) - 1;
  if (type.empty() || original.spelling(name) != source.spelling(at + (cut ? 2 : 1))) return !cut;
  texts.erase(at + 1, end);
  texts.replace(at + 1, type);
  return true;
}

inline void remove_qualifier(Comparison &texts, const Match &match) {
  const Source &source = texts.generated;
  const Index at = match.use.at, start = source.qualifier(at - 1);
  if (start == none || start == at - 1 || !restore_type(texts, match)) {
    texts.doubt(at, "cannot tell what nvcc made of the name of this conversion operator");
    return;
  }
  texts.erase(start, at);
  // With the qualifier the name was looked up late, and a build may have come to need that.
  if (!source.among(start - 1, " . -> ")) texts.replace(start, "this->");
  texts.changed(at, "nvcc garbled the call of a conversion operator, with a qualifier");
}

inline void doubt_qualifier(Comparison &texts, Index at) {
  texts.doubt(at,
              "cannot tell whether nvcc changed the qualifier of this conversion operator, and so "
              "which one is called; give the call a line of its own");
}

// A `strict` host compiler refuses a member template in the type of a qualified name.
inline void remove_added_qualifiers(Comparison &texts, bool strict) {
  const Source &source = texts.generated;
  const bool any_virtual = has_virtual_conversion(source);
  const auto matters = [&](const Use &use) {
    // A template's name with its arguments is a class. Any other name may be a reference, or one
    // that nvcc made up for an `auto`.
    return use.marked && !source.hidden(use.at) &&
           (any_virtual || !source.is(use.at - 2, ">") ||
            (strict && converts_to_member_template(source, use.at)));
  };
  const Tally ours(conversions_in(source));
  if (std::none_of(ours.uses.begin(), ours.uses.end(), matters)) return;
  for (const Match &match : texts.match(ours, Tally(conversions_in(texts.original())))) {
    if (!matters(match.use)) continue;
    if (match.written == Written::plain) {
      remove_qualifier(texts, match);
    } else if (match.written == Written::marked) {
      if (source.is(match.use.at + 1, "template") && restore_type(texts, match)) {
        texts.changed(match.use.at, "nvcc garbled the type of a conversion operator");
      }
    } else {
      doubt_qualifier(texts, match.use.at);
    }
  }
}

inline void restore_dropped_qualifiers(Comparison &texts) {
  const Source &source = texts.generated, &original = texts.original();
  const Tally ours(conversions_in(source)), theirs(conversions_in(original));
  for (const Match &match : texts.match(ours, theirs)) {
    const Index at = match.use.at;
    if (match.use.marked || source.hidden(at)) continue;
    if (match.twin == none) {
      const Place first = match.use.place, last = source.next_line(first);
      if (theirs.marked(first, last) > ours.marked(first, last)) doubt_qualifier(texts, at);
    } else if (match.written == Written::marked) {
      const std::string name = original.excerpt(original.qualifier(match.twin - 1), match.twin + 1);
      if (name.empty() || name == "::operator") {
        doubt_qualifier(texts, at);
        continue;
      }
      texts.replace(at, " " + name);
      texts.changed(at,
                    "nvcc garbled the call of a conversion operator, and dropped its qualifier");
    }
  }
}

}  // namespace garbling
