// While an enum is declared and not yet defined, nvcc 11 writes `(Kind)k` for each use of a
// template parameter of that type, and `(Kind)(k)` for an `auto` one that is an argument for it.
// Nothing is deduced through a cast. One that the author wrote comes out with nvcc's inside it.
#pragma once

#include <set>

#include "comparison.hpp"
#include "enums.hpp"

namespace garbling {

struct Cast {
  Index open, operand;  // Its `(`, and the template parameter
  std::string type;
  bool implicit;      // It has the form for a parameter that takes its type from its argument
  bool fits;          // The parameter has that type
  std::size_t known;  // The number of the opaque enum that both types are found to name, or 0
  std::size_t epoch;  // How many enums of its name were defined before it
  bool certain;       // Whichever enum the type names, it is opaque here
  bool harmful;       // It is in a declaration or a template argument, and not just in a statement
};

// Finds the casts of template parameters to enums that may be opaque.
class CastFinder {
 public:
  explicit CastFinder(const Source &source) : source_(source) {}

  std::vector<Cast> find() {
    for (Index at = 0; at < source_.size(); ++at) {
      enums_.see(source_, at, !declared_.empty());
      if (source_.is(at, "template") && source_.is(at + 1, "<")) read_parameters(at + 1);
      if (source_.is(at, "(") && !declared_.empty() && enums_.ever_opaque()) read_cast(at);
      if (source_.opens(at)) {
        const bool inherits = !source_.is(at, "{") && in_arguments();
        brackets_.push_back(Bracket{source_.is(at, "<") || inherits, bodies()});
        if (source_.is(at, "{")) ++brackets_.back().bodies;
      } else if (source_.closes(at)) {
        brackets_.pop_back();
      }
      leave_templates(at);
    }
    return std::move(casts_);
  }

 private:
  struct Bracket {
    bool in_arguments;
    std::size_t bodies;
  };
  struct Parameter {
    Name type;
    const Enums::Enum *known;
    std::size_t bodies;
  };
  struct Declared {
    std::string name;
    std::size_t depth;
  };

  bool in_arguments() const { return !brackets_.empty() && brackets_.back().in_arguments; }
  std::size_t bodies() const { return brackets_.empty() ? 0 : brackets_.back().bodies; }

  void read_parameters(Index open) {
    if (!source_.opens(open)) return;
    const Index close = source_.partner(open);
    for (Index at = open + 1; at < close; ++at) {
      // Every template has an entry, so that it is known where one is open.
      std::string name;
      Index end = at;
      while (end < close && !source_.is(end, ",") && !source_.is(end, "="))
        end = source_.after(end);
      const Index word = end - 1;
      if (enums_.ever_opaque() && word > at && source_.is_word(word) && !source_.is(at, "class") &&
          !source_.is(word - 1, "::")) {
        const Name type = read_name(source_, source_.is(at, "typename") ? at + 1 : at);
        name = source_.spelling(word);
        parameters_[name] = Parameter{type, enums_.find(type), bodies()};
      }
      declared_.push_back(Declared{name, brackets_.size()});
      while (at < close && !source_.is(at, ",")) at = source_.after(at);
    }
  }

  void leave_templates(Index at) {
    const bool ends =
        source_.is(at, ";") || (source_.is(at, "}") && !source_.among(at + 1, " , { ; ... "));
    const std::size_t depth = brackets_.size() + (ends ? 0 : 1);
    while (!declared_.empty() && declared_.back().depth >= depth) {
      parameters_.erase(declared_.back().name);
      declared_.pop_back();
    }
  }

  void read_cast(Index open) {
    const Index close = source_.partner(open);
    if (!source_.is_word(close - 1)) return;
    const bool implicit = source_.is(close + 1, "(") && source_.is(close + 3, ")");
    const Index operand = close + (implicit ? 2 : 1);
    if (!source_.is_word(operand)) return;
    const auto found = parameters_.find(source_.spelling(operand));
    if (found == parameters_.end() || source_.hidden(open)) return;
    const Name type = read_name(source_, open + 1);
    if (type.end != close) return;
    const Parameter &parameter = found->second;
    const Enums::Enum *known = enums_.find(type);
    const bool both = known != nullptr && parameter.known != nullptr;
    const char *const integers = " bool char short int long signed unsigned size_t ";
    const bool suspect = enums_.suspect(type.last);
    if (!(known != nullptr ? known->opaque : suspect) || (both && known != parameter.known) ||
        std::strstr(integers, (" " + parameter.type.last + " ").c_str()) != nullptr) {
      return;
    }
    if (implicit && (!in_arguments() || parameter.known != nullptr)) return;
    const bool fits = both || parameter.type.path == type.path;
    const bool harmful =
        in_arguments() || bodies() == parameter.bodies || source_.is(open - 2, "...");
    const std::string &name = known != nullptr ? known->name : type.last;
    const std::size_t epoch = enums_.definitions(name);
    casts_.push_back(Cast{open, operand, name, implicit, fits, both ? known->number : 0, epoch,
                          suspect && epoch == 0, harmful});
  }

  const Source &source_;
  Enums enums_;
  std::vector<Bracket> brackets_;
  std::vector<Declared> declared_;
  std::map<std::string, Parameter> parameters_;
  std::vector<Cast> casts_;
};

// Whether the author may have cast this token: `(T)k`, `(T)(k)`, `T(k)`, `T{k}` or `cast<T>(k)`.
inline bool may_be_cast(const Source &source, Index at) {
  const Index most_brackets = 64;
  Index before = at - 1;
  while (at - before < most_brackets && source.among(before, " ( { ")) --before;
  if (source.is(before, ")")) return true;
  if (source.among(before, " return case throw else do ")) return false;
  return before != at - 1 && (source.is_word(before) || source.is(before, ">"));
}

// Adds the uses in a text of each name that `uses` has, marked if they may be cast.
inline void collect_uses(const Source &source, std::map<std::string, Uses> &uses) {
  bool begins[256] = {};
  for (const auto &entry : uses) begins[static_cast<unsigned char>(entry.first[0])] = true;
  for (Index at = 0; at < source.size(); ++at) {
    if (!begins[static_cast<unsigned char>(source.initial(at))]) continue;
    const auto found = uses.find(source.spelling(at));
    if (found == uses.end() || source.among(at - 1, " . -> :: ... ")) continue;
    // After a type's name it is being declared.
    const Index type = source.is(at - 1, ")") ? source.scope_name(at) : at - 1;
    if (source.is_word(type) && !source.among(type, " return case sizeof throw else do ")) continue;
    found->second.push_back(Use{source.place(at), at, may_be_cast(source, at)});
  }
}

enum class Writer { author, nvcc, unknown };

// The uses of one parameter name: in the two texts, and those in casts of the implicit form.
struct Operand {
  Tally ours, theirs, implicit;
};

// The last line of the original that the generated line `first` may stand for. A statement can end
// where the next begins, unless both lines have as many uses as they had.
inline Place last_of(const Source &source, Place first, const Operand &uses) {
  const Place next = source.next_line(first), after = source.next_line(next);
  const bool apart = after > next &&
                     uses.ours.count(first, first) == uses.theirs.count(first, next - 1) &&
                     uses.ours.count(next, next) == uses.theirs.count(next, after - 1);
  return apart && next > first ? next - 1 : next;
}

inline Writer writer_of(const Source &source, const Cast &cast, const Operand &uses) {
  const Place first = source.place(cast.open), last = last_of(source, first, uses);
  const std::size_t count = uses.theirs.count(first, last);
  const std::size_t plain = count - uses.theirs.marked(first, last);
  const std::size_t ours = uses.ours.count(first, last),
                    implicit = uses.implicit.count(first, last);
  // Where there are more uses than the author wrote, nvcc has spelt out a name, such as an alias.
  if (plain == count) {
    return cast.fits || cast.implicit || ours <= count ? Writer::nvcc : Writer::unknown;
  }

  // The author may have casts there too. If nvcc adds any, it leaves no plain use as it was.
  const bool lost = plain > ours - uses.ours.marked(first, last) + implicit;
  if (cast.implicit) return implicit <= plain ? Writer::nvcc : Writer::unknown;
  if (!cast.fits) return lost ? Writer::unknown : Writer::author;
  // Within another cast or a call, this one changes neither a value nor what is deduced.
  const bool inner = may_be_cast(source, cast.open);
  if (inner && (cast.certain || cast.known > 0)) return Writer::nvcc;
  if (cast.certain ? plain > 0 : lost && ours >= count) return Writer::nvcc;
  return lost || inner ? Writer::unknown : Writer::author;
}

inline std::map<std::string, Operand> operands_of(Comparison &texts,
                                                  const std::vector<Cast> &casts) {
  const Source &source = texts.generated;
  std::map<std::string, Uses> implicit, ours, theirs;
  for (const Cast &cast : casts) {
    Uses &uses = implicit[source.spelling(cast.operand)];
    if (cast.implicit) uses.push_back(Use{source.place(cast.open), cast.open, true});
  }
  for (const auto &entry : implicit) ours[entry.first] = theirs[entry.first];
  collect_uses(source, ours);
  collect_uses(texts.original(), theirs);
  std::map<std::string, Operand> operands;
  for (auto &entry : implicit) {
    const std::string &name = entry.first;
    operands.emplace(name, Operand{Tally(std::move(ours[name])), Tally(std::move(theirs[name])),
                                   Tally(std::move(entry.second))});
  }
  return operands;
}

inline void remove_cast(Comparison &texts, const Cast &cast) {
  const Source &source = texts.generated;
  Index first = cast.open, end = cast.operand + (source.is(cast.operand - 1, "(") ? 2 : 1);
  // Nor is anything deduced from `(pack)...`.
  if (source.is(first - 1, "(") && source.partner(first - 1) == end && source.is(end + 1, "...") &&
      source.among(first - 2, " < , ")) {
    --first;
    ++end;
  }
  texts.erase(first, cast.operand);
  texts.erase(cast.operand + 1, end);
  texts.changed(cast.open, "nvcc garbled a template parameter, with a cast to " + cast.type);
}

// The casts to one enum go all together or not at all, so that declarations which agreed still do.
inline void repair_casts(Comparison &texts) {
  const Source &source = texts.generated;
  std::vector<Cast> casts = CastFinder(source).find();
  if (casts.empty()) return;
  const std::map<std::string, Operand> operands = operands_of(texts, casts);
  const auto writer = [&](const Cast &cast) {
    return writer_of(source, cast, operands.at(source.spelling(cast.operand)));
  };
  // An enum to which nvcc has added a cast is opaque until one of its name is next defined.
  std::map<std::size_t, std::size_t> opaque_until;
  for (const Cast &cast : casts) {
    if (cast.known > 0 && !may_be_cast(source, cast.open) && writer(cast) == Writer::nvcc) {
      opaque_until[cast.known] = cast.epoch + 1;
    }
  }
  std::vector<Writer> writers;
  std::set<std::string> harmed, doubted;
  for (Cast &cast : casts) {
    cast.certain |= cast.epoch < opaque_until[cast.known];
    writers.push_back(writer(cast));
    if (!cast.harmful || writers.back() == Writer::author) continue;
    (writers.back() == Writer::nvcc ? harmed : doubted).insert(cast.type);
    if (writers.back() == Writer::unknown) {
      texts.doubt(cast.open, "cannot tell whether nvcc added this cast to " + cast.type +
                                 ", so none is undone; define the enum before the template");
    }
  }
  for (std::size_t at = 0; at < casts.size(); ++at) {
    const std::string &type = casts[at].type;
    if (writers[at] == Writer::nvcc && harmed.count(type) > 0 && doubted.count(type) == 0) {
      remove_cast(texts, casts[at]);
    }
  }
}

}  // namespace garbling
