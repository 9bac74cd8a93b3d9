// The places where a text has some name, in a form that can be compared with another text's.
#pragma once

#include "source.hpp"

namespace garbling {

// A name that both texts have. It is `marked` if it has the words at issue.
struct Use {
  Place place;
  Index at;
  bool marked;
};
using Uses = std::vector<Use>;

inline bool operator<(const Use &one, const Use &other) {
  return one.place != other.place ? one.place < other.place : one.at < other.at;
}

// Sorted uses, which can tell at once how many on some lines are marked.
class Tally {
 public:
  explicit Tally(Uses all) : uses(std::move(all)), marks_(1) {
    std::sort(uses.begin(), uses.end());
    for (const Use &use : uses) marks_.push_back(marks_.back() + (use.marked ? 1 : 0));
  }

  // The position of the first use that is not before `place`.
  std::size_t from(Place place) const {
    const auto found = std::lower_bound(uses.begin(), uses.end(), Use{place, 0, false});
    return static_cast<std::size_t>(found - uses.begin());
  }
  std::size_t count(Place first, Place last) const { return from(last + 1) - from(first); }
  std::size_t marked(Place first, Place last) const {
    return marks_[from(last + 1)] - marks_[from(first)];
  }

  Uses uses;

 private:
  std::vector<std::size_t> marks_;
};

// The member initializers of a text. nvcc writes them in the order of the members, not as given.
class Initializers {
 public:
  explicit Initializers(const Source &source) : source_(source) {
    for (Index at = 0; at < source.size(); ++at) {
      if (source.is(at, ":") && source.among(at - 1, " ) ] noexcept try ")) at = read_list(at);
    }
  }

  // The member or base whose initializer holds the token, or nothing.
  std::string around(Index at) const {
    const auto before = [](Index index, const Entry &entry) { return index < entry.open; };
    const auto next = std::upper_bound(entries_.begin(), entries_.end(), at, before);
    const bool inside = next != entries_.begin() && at < source_.partner((next - 1)->open);
    return inside ? source_.spelling((next - 1)->name) : "";
  }

 private:
  struct Entry {
    Index name, open;
  };

  // Returns the last token of the list after `colon`, or that token itself if there is none.
  Index read_list(Index colon) {
    const std::size_t known = entries_.size();
    Index at = colon;
    do {
      Index name = none;
      for (++at; source_.is_word(at) || source_.is(at, "::") || source_.is(at, "<");) {
        if (source_.is_word(at)) name = at;
        at = source_.after(source_.among(at, " decltype __decltype ") ? at + 1 : at);
      }
      if (!source_.opens(at)) break;
      entries_.push_back(Entry{name, at});
      at = source_.after(at);
      if (source_.is(at, "...")) ++at;
      if (source_.is(at, "{")) return at - 1;
    } while (source_.is(at, ","));
    entries_.resize(known);
    return colon;
  }

  const Source &source_;
  std::vector<Entry> entries_;
};

}  // namespace garbling
