# Writes programs from a seed, for the tests of garbled-templates. Each has many small parts that
# nvcc garbles or that only look so, and prints which functions ran. A ~ becomes some white space.

# Sets <out> to a part in which a template takes an enum. If <clean>, nvcc adds no cast to it.
function(enum_part out number clean)
  pick(name Kind Kind Kind${number})
  pick(head "enum ${name} : int" "enum class ${name} : unsigned char" "enum struct ${name}")
  pick(scope namespace struct)
  pick(
    type
    "in::${name}"
    "in::${name}"
    Alias
    "const in::${name}"
    auto
  )
  pick(
    cast
    "(Alias)~k"
    "(in::${name})(k)"
    "static_cast<Alias>(~k)"
    "Alias(k)"
    "Alias{k}"
  )
  pick(argument k k k "${cast}")
  pick(other k "${cast}" "(k)")
  pick(early TRUE FALSE FALSE FALSE)
  pick(
    form
    1
    2
    3
    4
    5
    6
    7
    8
  )
  if(clean AND NOT early)
    pick(type int "unsigned char" "decltype(0)")
    pick(argument "(Alias)~k" "(in::${name})(k)" "static_cast<Alias>(~k)")
    set(other "${argument}")
    set(form 1)
  endif()
  set(begin "template <~${type}~k>~")
  set(call "f(Tag<chosen>())")
  if(form EQUAL 1)
    set(before "${begin}int~f(~Tag<~${argument}>)~{~return 1~+ 2 * (int)~${other};~}")
  elseif(form EQUAL 2)
    set(before "${begin}Tag<${other}>~g(Tag<k>,~Tag<${argument}>~)~{~return {};~}")
    string(APPEND before "~${begin}int f(Tag<${argument}> t)~{~return sizeof g(t, t);~}")
  elseif(form EQUAL 3)
    set(before "template <class> struct Is { enum { is }; };~")
    string(APPEND before "${begin}struct Is<~Tag<k>~>~{~enum { is = 3 };~Tag<${other}> m;~};")
    set(call "Is<Tag<chosen>>::is")
  elseif(form EQUAL 4)
    set(before "template <Alias...> struct Many {};~template <Alias...~k>~")
    string(APPEND before "int f(Many<~k...>,~Tag<k>...)~{~return~sizeof...(k);~}")
    set(call "f(Many<chosen, chosen>(), Tag<chosen>(), Tag<chosen>())")
  elseif(form EQUAL 5)
    set(before "${begin}int f(~Tag<k>~);")
    set(after "template <${type} j>~int f(Tag<j>)~{~return 5;~}")
  elseif(form EQUAL 6)
    set(before "template <Alias k>~struct Box~{~template <Alias j>~int g(Tag<j>,~Tag<k>);~};")
    pick(where before after)
    string(APPEND ${where} "~template <Alias k>~template <Alias j>~")
    string(APPEND ${where} "int Box<k>::g(Tag<j>,~Tag<k>)~{~return 6;~}")
    set(call "Box<chosen>().g(Tag<chosen>(), Tag<chosen>())")
  elseif(form EQUAL 7)
    set(before "${begin}DEVICE int d(Tag<k>)~{~return (int)${other};~}~")
    string(APPEND before "template <in::${name} k>~KERNEL void c(Tag<k> t, int *p)~{~*p = d(t);~}~")
    string(APPEND before "${begin}BOTH int f(Tag<k>)~{~return 7;~}")
    set(after "void launch() { LAUNCH(c)(Tag<chosen>(), nullptr); }")
  else()
    set(before "template <int k>~int f(Tag<(Alias)k>,~int)~{~return 80;~}~")
    string(APPEND before "template <Alias k>~int f(Tag<k>,~long)~{~return 8;~}")
    set(call "f(Tag<chosen>(), 0)")
  endif()
  string(REPLACE " ${name}" " in::${name}" definition "${head} { none, one };~")
  set(first "")
  if(early)
    set(first "${definition}")
    set(definition "")
  endif()
  set(
    ${out}
    "${scope} in {~${head};~};~${first}using Alias = in::${name};~\
template <in::${name}> struct Tag {};~${before}~inline int f(...) { return 0; }~${definition}\
constexpr in::${name} chosen = in::${name}::one;~${after}~int run() { return ${call}; }"
    PARENT_SCOPE
  )
endfunction()

# Sets <out> to a part that calls conversion operators by name. <clean> is "plain" or "qualified"
# for calls that this nvcc leaves as they are, or empty.
function(conversion_part out clean)
  pick(
    form
    1
    2
    3
    4
    5
    6
  )
  pick(parameter "Base<V> &" "V &" "Same<V> &")
  set(class Base<V>)
  set(given char)
  if(parameter STREQUAL "V &")
    set(class V)
    set(given Base<char>)
  endif()
  foreach(call IN ITEMS a b c)
    pick(qualifier "" "${class}::~")
    pick(type int int "typename~${class}::template Result<V>" "typename ${class}::Number")
    pick(object "x.~" "(&x)->")
    if(clean STREQUAL "plain")
      set(qualifier "")
    elseif(clean STREQUAL "qualified")
      set(qualifier "${class}::~")
    endif()
    if(NOT qualifier STREQUAL "")
      set(type int)
    endif()
    set(${call} "${object}${qualifier}operator~${type}()")
  endforeach()
  set(head "template <class V>~int f(${parameter}x)~")
  if(form EQUAL 1)
    set(code "${head}{~return~100 * ${a}~+~10 * ${b}~+~${c};~}")
  elseif(form EQUAL 2)
    set(code "${head}{~int n =~${a};~if (n >= 0)~n = 10 * n +~${b};~return 10 * n + ${c};~}")
  elseif(form EQUAL 3)
    set(code "template <class V>~struct Two~{~int p, q, r;~Two(${parameter}x)~:~r(${a}),~")
    string(APPEND code "q{${b}},~p(${c})~{}~};~")
    string(APPEND code "${head}{~Two<V> t(x);~return 100 * t.p + 10 * t.q + t.r;~}")
  elseif(form EQUAL 4)
    set(code "${head}{~auto g = [&]~{~return ${a};~};~int n = 0;~")
    string(APPEND code "for (int i = ${b};~i < 5;~i += 1 + ${c})~n += 10;~return n + g();~}")
  elseif(form EQUAL 5)
    set(code "template <class V>~DEVICE int d(${parameter}x)~{~return ${a};~}~")
    string(
      APPEND code
      "#define TWICE(e) (10 * (e) + (e))\n${head}{~return TWICE(${b})~+ 100 * ${c};~}"
    )
    string(REPLACE "~#" "\n#" code "${code}")
  else()
    set(code "template <class V>~auto f(${parameter}x)~->~decltype(${a})~{~")
    string(APPEND code "const char *s = R\"(x.Base::operator int() \" (Kind)k)\";~")
    string(APPEND code "int n = s[2] +~10 * ${b};~return n + 100 * __builtin_LINE();~}")
  endif()
  pick(inner 1 "1 + Base<V>::operator int()" "1 + this->Base<V>::~operator int()")
  if(clean STREQUAL "plain")
    set(inner 1)
  endif()
  set(
    ${out}
    "template <class V> struct Base {~template <class> using Result = int;~using Number = int;~\
virtual operator int() { return 0; }~};~template <class V> using Same = Base<V>;~\
template <class V> struct Derived : Base<V> {~operator int() override~{~return ${inner};~}~};~\
${code}~int run() { Derived<char> d; return f<${given}>(d); }"
    PARENT_SCOPE
  )
endfunction()

# Sets <out> to a part with member alias templates. If <clean>, their class is dependent.
function(alias_part out clean)
  set(dependent "typename~Of<V>::template Same<V>")
  pick(a "Known::~Same<V>" "Of<int>::Same<V>" "Known::Pointer<V>" "${dependent}")
  pick(b "Known::Same<V>" "Known::template Same<V>" "Known::Same<int>" "${dependent}")
  if(clean)
    set(a "${dependent}")
    set(b "${dependent}")
  endif()
  set(
    ${out}
    "struct Known {~template <class V> using Same = V;~template <class V> using Pointer = V *;~};~\
template <class> struct Of {~template <class V> using Same = V;~};~\
template <class V>~${a}~f(V,~${b}~y)~{~${b} z = y;~return z ? ${a}() : ${a}();~}~\
int run() { return sizeof f('a', 'b'); }"
    PARENT_SCOPE
  )
endfunction()

# Writes the program of <seed> to <path>, with <count> parts. <clean> is as for conversion_part.
function(write_program path seed count clean)
  set_property(GLOBAL PROPERTY state ${seed})
  set(
    text
    [[
#ifdef __CUDACC__
#define DEVICE __device__
#define KERNEL __global__
#define BOTH __host__ __device__
#define LAUNCH(kernel) kernel<<<1, 1>>>
#else
#define DEVICE
#define KERNEL
#define BOTH
#define LAUNCH(kernel) kernel
#endif
extern "C" int printf(const char *, ...);
]]
  )
  set(main "")
  foreach(number RANGE 1 ${count})
    pick(
      kind
      enum
      enum
      conversion
      conversion
      alias
    )
    if(kind STREQUAL "enum")
      enum_part(part ${number} "${clean}")
    elseif(kind STREQUAL "conversion")
      conversion_part(part "${clean}")
    else()
      alias_part(part "${clean}")
    endif()
    pick(
      layout
      " "
      "\n"
      mixed
      mixed
      sparse
    )
    while(part MATCHES "^([^~]*)~(.*)$")
      set(gap "${layout}")
      if(layout STREQUAL "mixed")
        pick(
          gap
          " "
          " "
          "\n"
          "\n\n"
          "\r\n"
          " /* operator int */ "
        )
      elseif(layout STREQUAL "sparse")
        pick(
          gap
          " "
          " "
          " "
          " "
          " "
          "\n"
          "\n\n\n\n\n\n\n\n\n\n\n\n"
        )
      endif()
      set(part "${CMAKE_MATCH_1}${gap}${CMAKE_MATCH_2}")
    endwhile()
    string(APPEND text "namespace part${number} {\n${part}\n}\n")
    string(APPEND main "  printf(\"part${number}=%d\\n\", part${number}::run());\n")
  endforeach()
  file(WRITE "${path}" "${text}int main() {\n${main}}\n")
endfunction()
