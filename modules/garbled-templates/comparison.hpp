// nvcc's text beside the original: tells what the author wrote, and collects the edits.
#pragma once

#include <memory>

#include "cuda_quirks_repair.hpp"
#include "uses.hpp"

namespace garbling {

// What the author wrote for a generated use. It is `absent` if those lines lack the name.
enum class Written { plain, marked, unknown, absent };

struct Match {
  Use use;
  Written written;
  Index twin;  // The original's token, or none if only its mark is known
};

class Comparison {
  Files files_;

 public:
  Comparison(const std::string &generated_text, const std::string &original_text)
      : generated(generated_text, files_, true), original_text_(original_text) {}

  const Source generated;

  // Most files have nothing to look up, so this is read on demand.
  const Source &original() {
    if (!original_) original_.reset(new Source(original_text_, files_, false));
    return *original_;
  }

  // Says what the author wrote for each of the generated uses. Where some lines have the name as
  // often in both texts, they correspond one to one. Elsewhere the original must be of one mind.
  std::vector<Match> match(const Tally &ours, const Tally &theirs) {
    std::vector<Match> matches;
    while (matches.size() < ours.uses.size()) {
      const std::size_t start = matches.size();
      const Place first = ours.uses[start].place;
      Place last = first, next = generated.next_line(first);
      // A statement may end on the line where the next begins.
      while (ours.count(first, last) > theirs.count(first, next - 1) &&
             theirs.count(next, next) > 0 && generated.next_line(next) != next) {
        last = next;
        next = generated.next_line(next);
      }
      const std::size_t size = ours.count(first, last);
      const Written common = consensus(theirs, first, next, size);
      for (std::size_t at = start; at < start + size; ++at) {
        matches.push_back(Match{ours.uses[at], common, none});
      }
      if (next > first && size == theirs.count(first, next - 1)) {
        pair(&matches[start], &theirs.uses[theirs.from(first)], size);
      }
    }
    return matches;
  }

  // Blanks the tokens from `first` up to `end`, so that lines and columns stay.
  void erase(Index first, Index end) {
    for (Index at = first; at < end; ++at) edits_[at].assign(generated.token(at).size, ' ');
  }
  void replace(Index at, const std::string &text) { edits_[at] = text; }
  void changed(Index at, const std::string &text) { remark(result_.changes, at, text); }
  void doubt(Index at, const std::string &text) { remark(result_.doubts, at, text); }

  cuda_quirks::Repair finish() {
    if (edits_.empty()) return std::move(result_);
    their_initializers_.reset();
    original_.reset();
    const std::string &text = generated.text();
    result_.text.reserve(text.size() + text.size() / 16);
    std::size_t done = 0;
    for (const auto &edit : edits_) {
      const Token token = generated.token(edit.first);
      result_.text.append(text, done, token.start - done).append(edit.second);
      done = token.start + token.size;
    }
    result_.text.append(text, done, std::string::npos);
    return std::move(result_);
  }

 private:
  // More uses than the original has there may come from anywhere.
  static Written consensus(const Tally &theirs, Place first, Place last, std::size_t size) {
    const std::size_t count = theirs.count(first, last), marked = theirs.marked(first, last);
    if (count == 0) return Written::absent;
    if (marked == count) return Written::marked;
    return marked == 0 && size <= count ? Written::plain : Written::unknown;
  }

  // Gives each of `size` matches its twin: in order, within each member initializer and outside.
  void pair(Match *ours, const Use *theirs, std::size_t size) {
    if (!their_initializers_) {
      our_initializers_.reset(new Initializers(generated));
      their_initializers_.reset(new Initializers(original()));
    }
    std::vector<std::pair<std::string, std::size_t>> left, right;
    for (std::size_t at = 0; at < size; ++at) {
      left.emplace_back(our_initializers_->around(ours[at].use.at), at);
      right.emplace_back(their_initializers_->around(theirs[at].at), at);
    }
    std::sort(left.begin(), left.end());
    std::sort(right.begin(), right.end());
    for (std::size_t at = 0; at < size; ++at) {
      if (left[at].first != right[at].first) return;
    }
    for (std::size_t at = 0; at < size; ++at) {
      const Use &twin = theirs[right[at].second];
      ours[left[at].second].written = twin.marked ? Written::marked : Written::plain;
      ours[left[at].second].twin = twin.at;
    }
  }

  void remark(std::vector<cuda_quirks::Remark> &remarks, Index at, const std::string &text) const {
    const Place place = generated.place(at);
    const cuda_quirks::Remark next{files_.name_of(place), place & last_line, text};
    if (remarks.empty() || remarks.back().line != next.line || remarks.back().file != next.file) {
      remarks.push_back(next);
    }
  }

  const std::string &original_text_;
  std::unique_ptr<Source> original_;
  std::unique_ptr<Initializers> our_initializers_, their_initializers_;
  std::map<Index, std::string> edits_;
  cuda_quirks::Repair result_;
};

}  // namespace garbling
