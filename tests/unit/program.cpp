// The unit tests of src/. They write in the current folder.
#include <iostream>

#include "agreement.hpp"

using namespace cuda_quirks;

namespace {

int checks = 0;
int failures = 0;

void same(const std::string &actual, const std::string &expected) {
  ++checks;
  if (actual == expected) return;
  ++failures;
  std::cout << "expected\n  " << expected << "\nbut got\n  " << actual << '\n';
}

void same(const Words &actual, const std::string &expected) { same(join(actual, "|"), expected); }

std::string said(bool answer) { return answer ? "yes" : "no"; }

// A line as CMake writes it for the program.
std::string line(std::string word, const Words &values) {
  for (const std::string &value : values) {
    word += ' ';
    for (const unsigned char byte : value) {
      word += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    }
  }
  return word + '\n';
}

const State &state() {
  make_folders("state/rules");
  write_file("state/notes", line("compiler", {"nvcc", "nvcc"}) + line("compiler", {"cc", "host"}) +
                                line("own", {"/include/c++/"}));
  static const State only(real_path("state"));
  return only;
}

Job job(const std::string &words, const std::string &folder = "/b") {
  return {state(), {folder, "all", split(words, ' ')}};
}

void notes_keep_any_byte() {
  const Notes notes(line("say", {"a b;\n[$é", ""}) + line("say", {"c"}) + "whole\n");
  same(notes.values("say"), "a b;\n[$é||c");
  same(said(notes.has("whole")) + said(notes.has("stop")), "yesno");
}

void words_follow_quotes() {
  Words spellings;
  same(words_in("-I\"a b\" 'c\"d' e\\ f \\\n g\r\n''", spellings), "-Ia b|c\"d|e f|g|");
  same(spellings.at(0), "-I\"a b\"");
  same(move_folder("-I/a/b -I/a/bc /a/b/d", "/a/b", "/x"), "-I/x -I/a/bc /x/d");
}

void jobs_are_understood() {
  const Job compile = job("ccache nvcc -I i,j -Xcompiler -c -t 4 -MD -x cu -dc s/k.cpp -o o/k.o");
  same(compile.compiler() + compile.language(), "nvccCUDA");
  same(compile.options, "-I/b/i|-I/b/j|-Xcompiler -c|-t 4|-dc");
  same(compile.sources, "/b/s/k.cpp");
  same(compile.dependency_file, "/b/o/k.d");
  same(said(compile.links), "no");
  same(job("cc -Ia,b -c x.c").options, "-I/b/a,b|-c");
  same(job("cc -c d/x.c").output + job("cc -c x.c").language(), "/b/x.oC");
  same(job("cc -x c++ -c x.c").language(), "CXX");
  same(job("nvcc -O x.cu").sources, "/b/x.cu");
  same(job("nvcc -O 2 x.cu").options, "-O 2");
  same(job("cc a.o libb.a -o app").inputs, "/b/a.o|/b/libb.a");
  same(job("ar qc libb.a a.o").output, "/b/libb.a");
  same(said(job("cc -x c -").repeatable) + said(job("nvcc -run x.cu").repeatable), "nono");
  same(said(job("cc -shared a.o").is_shared()) + said(job("cc -M x.c").lists), "yesyes");
}

void rules_edit_commands() {
  const Notes rule(line("replace", {"-arch sm_30", "-arch=sm_75"}) + line("replace", {"-Os"}) +
                   line("first", {"-Ifix"}) + line("last", {"-DFIXED"}));
  same(job("ccache nvcc -arch sm_30 -Os -Xcompiler -Os -c k.cu").words(rule),
       "ccache|nvcc|-Ifix|-arch=sm_75|-Xcompiler|-Os|-c|k.cu|-DFIXED");
  same(job("nvcc -MD -MF k.d -c k.cu -o k.o").listing_words(Notes()), "nvcc|k.cu|-M");

  write_file("inner.rsp", "-Os \"-DA=b c\"\n");
  write_file("outer.rsp", "--options-file inner.rsp\n");
  const Job nested = job("nvcc -optf outer.rsp k.cu", real_path("."));
  same(nested.words(Notes()), "nvcc|-optf|outer.rsp|k.cu");
  const std::string outer = read_file(split(nested.words(rule).at(2), '=').at(1));
  same(read_file(split(split(outer, '\n')[0], '=').at(1)), "\"-DA=b c\"\n");
  write_file("loop.rsp", "@loop.rsp -c");
  same(said(job("cc @loop.rsp x.c", real_path(".")).links), "no");
}

void only_code_is_searched() {
  same(code_of("a /* b */ c // d\n\"e\\\"f\" 'g' 1'000 R\"x(h)\")x\" i\\\nj"),
       "a   c  \n    1'000 R  i j");
  same(code_of("a /* never closed"), "a  ");
  write_file("talk.h", "// operator T()\n");
  write_file("code h", "x.operator T();\n");
  const Pattern shape("operator T");
  same(said(holds("talk.h", shape)) + said(holds("code h", shape)), "noyes");
  const std::string here = real_path(".");
  same(project_files(state(), "k.o: code\\ h \\\n /usr/include/c++/12/map gone.h", here),
       here + "/code h");
}

void complaints_are_plain() {
  Outcome outcome;
  outcome.status = exit_status(1);
  outcome.errors = "\033[01m/s/k.cu:3: \033[Kerror: ‘a’ is gone\r\n";
  same(complaint(outcome, {"/s/k.cu"}), "failed\nk.cu:3: error: 'a' is gone\n\n");
  same(gist("failed\nk.cu:3: error: a\n"), gist("failed\nj.cu:9: error: a\n  code\n"));
  const std::string count = "failed\n1 error detected in the compilation of ";
  same(gist(count + "k.cu"), gist(count + "j.cu"));
  outcome.errors = std::string(1000000, 'x') + "\nnoise\nerror: last\n";
  same(complaint(outcome, {}), "failed\nerror: last\n\n");
}

void children_keep_their_ends() {
  const Outcome failed = run({"sh", "-c", "echo out; echo err >&2; exit 3"}, true);
  same(failed.output + failed.errors + std::to_string(WEXITSTATUS(failed.status)), "out\nerr\n3");
  const Outcome killed = run({"sh", "-c", "kill -9 $$"});
  same(said(killed.failed()) + said(killed.passed()), "nono");
  same(std::to_string(run({"head", "-c", "3000000", "/dev/zero"}, true).output.size()), "3000000");
}

void records_forget_what_another_command_was_given() {
  const Job first = job("cc -c x.c");
  const Record record = Record::of(state(), first);
  record.begin(first.command);
  record.set_list("given", {"id"});
  record.begin(first.command);
  same(record.list("given"), "id");
  record.begin(job("cc -O2 -c x.c").command);
  same(record.list("given"), "");
  same(record.command().words, "cc|-O2|-c|x.c");
}

std::string verdict(const std::string &status, const std::string &detail) {
  return "{\"id\": \"q\", \"status\": \"" + status + "\", \"evidence\": \"probe\", \"detail\": \"" +
         detail + "\", \"remedy\": \"r\", \"actions\": []}";
}

void reports_keep_the_weightiest_verdict() {
  const std::string start = "{\n  \"quirks\": [\n    ";
  const std::string end = "\n  ],\n  \"groups\": [\n\n  ]\n}\n";
  const std::string base = start + verdict("advisory", "maybe") + end;
  Report report;
  report.add(verdict("fixed", "in @members@"), "a.cu");
  report.add(verdict("fixed", "in @members@"), "b\".cu");
  same(report.completing(base), start + verdict("fixed", "in a.cu, b\\\".cu") + end);
  report.add(verdict("unfixed", "not @members@"), "c.cu");
  same(report.completing(base), start + verdict("unfixed", "not c.cu") + end);
}

}  // namespace

int main() {
  notes_keep_any_byte();
  words_follow_quotes();
  jobs_are_understood();
  rules_edit_commands();
  only_code_is_searched();
  complaints_are_plain();
  children_keep_their_ends();
  records_forget_what_another_command_was_given();
  reports_keep_the_weightiest_verdict();
  std::cout << checks << " checks, " << failures << " failed\n";
  return failures;
}
