// A tokenized text, and the little grammar that the repairs need: brackets and qualified names.
#pragma once

#include "tokens.hpp"

namespace garbling {

class Source {
 public:
  // In a `generated` text, nvcc puts a space before a less-than, and none before a template's `<`.
  Source(const std::string &text, Files &files, bool generated) : text_(text) {
    tokens_.reserve(text.size() / 4);
    Lexer(text, files).read(tokens_, lines_);
    initials_.reserve(tokens_.size());
    for (const Token own : tokens_) initials_.push_back(text[own.start]);
    match_brackets(generated);
    for (const Line &line : lines_) places_.push_back(line.place);
    std::sort(places_.begin(), places_.end());
  }

  Index size() const { return static_cast<Index>(tokens_.size()); }
  const std::string &text() const { return text_; }
  Token token(Index at) const { return at < size() ? tokens_[at] : Token{0, 0}; }
  std::string spelling(Index at) const { return text_.substr(token(at).start, token(at).size); }
  char initial(Index at) const { return at < initials_.size() ? initials_[at] : '\0'; }
  bool is_word(Index at) const { return is_letter(initial(at)); }

  // Nearly all the time goes here, and the first letter mostly settles it.
  __attribute__((always_inline)) bool is(Index at, const char *word) const {
    return at < initials_.size() && initials_[at] == word[0] && spells(at, word);
  }

  // Whether the token is one of `words`, which begin and end with a space.
  bool among(Index at, const char *words) const {
    return at < size() && std::strstr(words, (" " + spelling(at) + " ").c_str()) != nullptr;
  }

  // The other bracket of a pair, or none.
  Index partner(Index at) const { return at < size() ? partners_[at] : none; }
  bool opens(Index at) const { return partner(at) != none && partner(at) > at; }
  bool closes(Index at) const { return partner(at) < at && partner(at) != none; }

  // The token after this one, or after the brackets that it opens.
  Index after(Index at) const { return (opens(at) ? partner(at) : at) + 1; }

  Place place(Index at) const { return line_of(at).place; }
  bool hidden(Index at) const { return line_of(at).hidden; }

  // The tokens from `first` up to `end` on one line, or nothing if they cannot be written so.
  std::string excerpt(Index first, Index end) const {
    const Index most_tokens = 1024;
    std::string text;
    if (first >= end || end > size() || end - first > most_tokens) return text;
    for (Index at = first; at < end; ++at) {
      if (at > first && token(at - 1).start + token(at - 1).size != token(at).start) text += ' ';
      text += spelling(at);
    }
    return text.find('\n') == std::string::npos ? text : "";
  }

  // The next line of the same file that has a token. nvcc joins the lines of a statement, so what
  // it wrote on one line comes from there up to the next.
  Place next_line(Place line) const {
    const auto next = std::upper_bound(places_.begin(), places_.end(), line);
    return next == places_.end() ? line | last_line : std::min(*next, line | last_line);
  }

  // The name in the part of a qualifier that ends before the `::` at `colons`, or none.
  Index scope_name(Index colons) const {
    Index name = colons - 1;
    if (closes(name) && is(name, ">")) {
      name = partner(name) - 1;
    } else if (closes(name) && is(name, ")")) {
      name = partner(name) - 1;
      return among(name, " decltype __decltype ") ? name : none;
    }
    const char *const keywords =
        " return typename const volatile else do case throw using sizeof not and or co_return"
        " co_yield co_await ";
    return is_word(name) && !among(name, keywords) ? name : none;
  }

  // The first token of the qualifier that ends with the `::` at `colons`.
  Index qualifier(Index colons) const {
    for (int parts = 0; parts < most_parts; ++parts) {
      Index start = scope_name(colons);
      if (start == none) return colons;
      if (is(start - 1, "template")) --start;
      if (!is(start - 1, "::")) return start;
      colons = start - 1;
    }
    return none;
  }

 private:
  static const int most_parts = 256;

  bool spells(Index at, const char *word) const {
    const Token own = tokens_[at];
    return own.size == std::strlen(word) && std::memcmp(&text_[own.start], word, own.size) == 0;
  }

  Line line_of(Index at) const {
    const auto before = [](Index index, const Line &line) { return index < line.first; };
    const auto next = std::upper_bound(lines_.begin(), lines_.end(), at, before);
    return next == lines_.begin() ? Line{0, false, 0} : *(next - 1);
  }

  void match_brackets(bool generated) {
    partners_.assign(size(), none);
    std::vector<Index> open;
    for (Index at = 0; at < size(); ++at) {
      if (tokens_[at].size != 1) continue;
      const char letter = initial(at);
      if (letter == '(' || letter == '[' || letter == '{') {
        open.push_back(at);
      } else if (letter == '<') {
        const Token name = token(at - 1);
        const bool spaced = generated && name.start + name.size != tokens_[at].start;
        if (is_word(at - 1) && !is(at - 1, "operator") && !spaced) open.push_back(at);
      } else if (letter == '>') {
        close(open, '<', at);
      } else if (letter == ')' || letter == ']' || letter == '}' || letter == ';') {
        while (!open.empty() && initial(open.back()) == '<') open.pop_back();
        if (letter != ';') close(open, letter == ')' ? '(' : letter == ']' ? '[' : '{', at);
      }
    }
  }

  void close(std::vector<Index> &open, char opening, Index at) {
    if (open.empty() || initial(open.back()) != opening) return;
    partners_[at] = open.back();
    partners_[open.back()] = at;
    open.pop_back();
  }

  const std::string &text_;
  std::vector<Token> tokens_;
  std::string initials_;
  std::vector<Line> lines_;
  std::vector<Index> partners_;
  std::vector<Place> places_;
};

}  // namespace garbling
