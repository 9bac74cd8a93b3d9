"""Writes a seeded program that uses restored names in varied ways, and fake libraries for it.

The names and their types are read from the old toolkit's headers, so nothing here repeats what the
overlays say. A fake prints each call in a form that is the same for an old function and for the
right call of its successor. It is written once for each toolkit, from that toolkit's headers.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = {"api": ["cuda.h", "cuda_runtime_api.h"], "npp": ["npp.h"]}
HEADERS["all"] = ["cufftXt.h", "cusparse_v2.h", *HEADERS["api"]]
# Only a GPU shows what these do, since they go through the driver's old entries.
UNCALLED = r"cudaGraphInstantiate|cudaGraphExecUpdate|cudaGetDriverEntryPoint|cudaSetDoubleFor.*"
# The runtime of CUDA 13 has no symbol with the old string of these.
RESPELT = r"cuda(\w*(Semaphores|TextureObject|Event|GetDevice|Stream|DevAttr)\w*|MemPre\w+_v2)"
# NPP 11.8 declared these otherwise than its library had them.
MISDECLARED = r"nppiHistogram\w+BufferSize\w+_Ctx|nppiFloodFillBoundary_\d+u_C3IR"
SIZES = r"npp\w*Buffer\w*Size\w*"
NPP_SAMPLE = 40
PRELUDE = """
#include <stdio.h>
#include <string.h>
#define SPELL(...) #__VA_ARGS__
#define STRING(...) SPELL(__VA_ARGS__)
#define PASTE(one, other) one##other
#ifdef __cplusplus
#include <type_traits>
#include <typeinfo>
template <class T> struct Like { T value; operator T() const { return value; } };
#endif
"""


@dataclass(frozen=True)
class Parameter:
    """A parameter's type, and whether a call may leave it out."""

    type: str
    optional: bool

    @property
    def is_pointer(self) -> bool:
        """Whether it is a pointer, or a handle."""
        handle = r"(cuda|CU)(Stream|Graph|GraphNode|GraphExec|Event)(_t)?"
        return "*" in self.type or re.fullmatch(handle, self.type, re.IGNORECASE) is not None

    @property
    def is_number(self) -> bool:
        """Whether any whole number converts to it."""
        numbers = (
            r"(const )?(size_t|int|unsigned.*|cuuint64_t|CUdevice(ptr)?|Npp\d+[usf]|double|float)"
        )
        return not self.is_pointer and re.fullmatch(numbers, self.type) is not None


@dataclass(frozen=True)
class Function:
    """A prototype."""

    result: str
    parameters: list[Parameter]

    def pointer(self, name: str) -> str:
        """Declares `name` as a pointer to it."""
        types = ", ".join(f"__typeof__({each.type})" for each in self.parameters)
        return f"{self.result} (*{name})({types or 'void'})"


def parameter(text: str) -> Parameter:
    """Reads one parameter, whose array becomes a pointer."""
    declaration, _, default = text.partition("=")
    match = re.fullmatch(r"(.*[ *])\w+ *(\[\w*\])?(.*)", declaration.strip())
    assert match, text
    decayed = f"(*){match[3]}" if match[3] else "*" if match[2] else ""
    return Parameter(f"{match[1].strip()} {decayed}".strip(), bool(default))


class Toolkit:
    """What a toolkit's headers declare."""

    def __init__(self, folder: str, options: list[str], library: str) -> None:
        self.includes = "".join(f"#include <{name}>\n" for name in HEADERS[library])
        self.command = ["g++", "-E", "-P", "-w", f"-I{folder}", *options, "-xc++", "-"]
        self.text = self.expand("")
        self.functions = {
            name: Function(result.strip(), [parameter(x) for x in text.split(",") if x != "void"])
            for result, name, text in re.findall(
                r"\b((?:CUresult|cudaError_t|Npp\w+)[ *]+)(\w+) ?\( ?([^(){};]*?) ?\) ?[;{]",
                self.text,
            )
            if re.match(r"cu[A-Z]|cuda|npp[is]", name) and re.search(r"[ *]\w|^void$", text)
        }

    def expand(self, text: str) -> str:
        """The headers and then `text`, preprocessed, on one line."""
        source = self.includes + text
        done = subprocess.run(
            self.command, input=source, capture_output=True, text=True, check=True
        )
        return " ".join(done.stdout.split())


def restored() -> str:
    """A regex for the names that removed-api lists."""
    rows = (ROOT / "modules/removed-api/names.txt").read_text().splitlines()
    return "|".join(row.partition("  ")[0] for row in rows if not row.startswith("#"))


def spellings(old: Toolkit, dice: random.Random) -> dict[str, str]:
    """The names to use, each with the symbol that the old headers make of it."""
    names = [name for name in old.functions if re.match(restored(), name)]
    npp = [name for name in old.functions if re.fullmatch(f"(?!{MISDECLARED})npp.*", name)]
    if npp:
        kinds = [r".*(?<!_Ctx)", r"npps.*", r".*Buffer.*Size.*", r".*Buffer.*Size.*_Ctx"]
        pools = [[name for name in npp if re.fullmatch(kind, name)] for kind in kinds]
        return {name: name for pool in pools for name in dice.sample(pool, NPP_SAMPLE)}
    names = [re.sub("_ptsz$", "", name) for name in names]
    names = sorted({*names, *(re.sub(r"_v\d$", "", name) for name in names)})
    symbols = old.expand("@ " + " ".join(names)).rpartition("@")[2].split()
    return {name: symbols[at] for at, name in enumerate(names) if symbols[at] in old.functions}


class Program:
    """Writes the statements."""

    def __init__(self, dice: random.Random, cxx: bool) -> None:
        self.dice = dice
        self.cxx = cxx

    def argument(self, each: Parameter, variable: str, sized: bool) -> tuple[str, str]:
        """The statements that prepare an argument, and its expression."""
        kind = f"__typeof__({each.type})"
        value = self.dice.randrange(1, 100)
        if sized:
            target = each.type.rstrip(" *")
            return f"struct {{ {target} bytes; int next; }} job = {{0, 640}};", "&job.bytes"
        if each.is_pointer:
            nulls = ["0", "NULL", *["nullptr"] * self.cxx]
            return "", self.dice.choice([*nulls, *[f"({kind}){value * 16}"] * 4])
        if not each.is_number:
            plain = f"{each.type.replace('const ', '')} {variable};"
            fill = f"*(unsigned char *)&{variable} = {value % 2 + 1};"
            return f"{plain} memset(&{variable}, 0, sizeof {variable}); {fill}", variable
        other = self.dice.choice(["short", "int", "unsigned", "long", "unsigned char"])
        forms = [
            ("", "0"),
            ("", "0u"),
            ("", str(value)),
            (f"enum {{ {variable} = {value} }};", variable),
        ]
        forms.append((f"{other} {variable} = {value};", variable))
        if self.cxx:
            forms.append((f"Like<{other}> {variable} = {{{value}}};", variable))
        # The last of these may be flags, for which a wide type is refused.
        return self.dice.choice(forms[:4] if each.type == "unsigned int" else forms)

    def call(self, name: str, function: Function) -> str:
        """One call, in some position."""
        given = list(function.parameters)
        pasted = f"PASTE({name[:4]}, {name[4:]})"
        callees = [name, name, name, f"({name})", pasted, "pointer"]
        # In C, the macro that tells a device from a location cannot stand for a member.
        if self.cxx or not name.endswith("MemAdvise"):
            callees.append(f"table.{name}")
        callee = self.dice.choice(callees)
        while (
            self.cxx
            and callee == name
            and given
            and given[-1].optional
            and self.dice.random() < 0.4
        ):
            given.pop()
        pointers = [at for at, each in enumerate(given) if each.is_pointer]
        sized = pointers[-1] if re.fullmatch(SIZES, name) else None
        parts = [self.argument(each, f"v{at}", at == sized) for at, each in enumerate(given)]
        arguments = ", ".join(expression for _, expression in parts)
        start = " ".join(statements for statements, _ in parts)
        if callee == "pointer":
            start += f" {function.pointer('pointer')} = {self.dice.choice(['', '&'])}{name};"
        elif callee.startswith("table"):
            start += f" struct {{ {function.pointer(name)}; }} table = {{{name}}};"
        end = 'printf("%d %d\\n", (int)job.bytes, job.next);' if sized is not None else ""
        return f'{{ {start} printf("= %ld\\n", (long){callee}({arguments})); {end} }}\n'

    def uses(self, name: str, function: Function) -> str:
        """The name as a string, as an address and in calls."""
        text = f'printf("\\n{name}: %d\\n", !strstr(STRING({name}), "quirks"));\n'
        if not re.fullmatch(RESPELT, name):
            text += f"puts(STRING({name}));\n"
        text += f"{{ {function.pointer('volatile pointer')} = {name}; (void)pointer; }}\n"
        if self.cxx and re.match(
            r"cudaThread|cudaSetDouble|npp|cuCtxCreate_v3|cuda\w+_v[23]", name
        ):
            text += f"{{ auto any = &{name}; puts(typeid(any).name()); }}\n" * (
                "Texture" not in name
            )
        if not re.fullmatch(UNCALLED, name):
            text += "".join(self.call(name, function) for _ in range(3 if "npp" in name else 12))
        return text

    def constant(self, name: str) -> str:
        """An enumerator's value, size, type and string."""
        text = f'printf("{name} %d %d\\n", (int){name}, (int)sizeof({name}));\n'
        if not re.fullmatch(f"{RESPELT}|CU_DEVICE.*(BIT_STREAM_MEM_OPS|NOR)", name):
            text += f"puts(STRING({name}));\n"
        if self.cxx:
            kind = f"decltype(({name}))"
            text += (
                f'printf("%s %d\\n", typeid({kind}).name(), std::is_reference<{kind}>::value);\n'
            )
        return text


def plain(symbol: str) -> str:
    """What a function of the runtime or of NPP has in common with its successor."""
    if re.match("cu[A-Z]", symbol):
        return symbol
    symbol = symbol.replace("ThreadExit", "DeviceReset").replace("cudaThread", "cudaDevice")
    # CUDA 11.8 had one symbol for both kinds of default stream here.
    return re.sub(r"_v\d|_Ctx", "", symbol).replace(
        "CaptureDependencies_ptsz", "CaptureDependencies"
    )


def fake(symbol: str, function: Function) -> str:
    """A function that prints its name and each argument that is not zero, with its type."""
    body = f'printf("{plain(symbol)}");'
    stream = "current"
    for at, each in enumerate(function.parameters):
        label = re.sub(r"const |struct |enum |_v2| ", "", each.type)
        if "NppStreamContext" in label:
            stream = f"a{at}.hStream"
        elif label == "cudaMemLocation":
            body += f'show("int", a{at}.type == cudaMemLocationTypeHost ? -1 : a{at}.id);'
        elif each.is_pointer and re.fullmatch(SIZES, symbol):
            last = not any(later.is_pointer for later in function.parameters[at + 1 :])
            body += f"*a{at} = 4000 + calls;" if last else f'show("levels", (long)a{at});'
        elif each.is_pointer or each.is_number:
            body += f'show("{at if symbol.startswith("npp") else label}", (long)a{at});'
        else:
            body += f'show("{label}", *(const unsigned char *)&a{at});'
    if symbol.startswith("npp"):
        body += f'show("stream", (long){stream});' * ("Malloc" not in symbol)
    parameters = ", ".join(
        f"__typeof__({x.type}) a{at}" for at, x in enumerate(function.parameters)
    )
    return (
        f'{function.result} fake_{symbol}({parameters}) __asm__("{symbol}");\n'
        f"{function.result} fake_{symbol}({parameters}) {{ {body} "
        f"return ({function.result})(100 + ++calls % 100); }}\n"
    )


def library(toolkit: Toolkit, functions: dict[str, Function]) -> str:
    """The source of a fake library with `functions`."""
    text = f"""{toolkit.includes}#include <stdio.h>
static long calls;
static void show(const char *label, long value) {{ if (value) printf(" %s=%ld", label, value); }}
"""
    if "npp.h" in toolkit.includes:
        text += """static cudaStream_t current;
NppStatus nppSetStream(cudaStream_t stream) { current = stream; return NPP_SUCCESS; }
NppStatus nppGetStreamContext(NppStreamContext *to) { to->hStream = current; return NPP_SUCCESS; }
"""
    return text + "".join(fake(*pair) for pair in functions.items())


def npp_types(old: Toolkit) -> str:
    """Asserts the type of every function of NPP. Without the fix, the errors would take minutes."""
    assertions = "".join(
        f'static_assert(std::is_same<decltype(&{name}), {function.pointer("")}>::value, "");\n'
        for name, function in old.functions.items()
        if re.fullmatch(f"(?!{MISDECLARED})npp.*", name)
    )
    condition = "NPP_VER_MAJOR < 13 || defined(CUDA_QUIRKS_NPP_WRITTEN_FOR)"
    return f'#if {condition}\n{assertions}puts("The types are right.");\n#endif\n'


def forms(name: str, function: Function) -> list[str]:
    """The name as a call, as an address and as a type, each as the body of a function."""
    variables = "".join(
        f"static __typeof__({x.type}) v{at}; " for at, x in enumerate(function.parameters)
    )
    variables = re.sub(r"const (\w+)\)", r"\1)", variables)
    arguments = ", ".join(f"v{at}" for at in range(len(function.parameters)))
    return [
        f"{variables}{name}({arguments});",
        f"{function.pointer('pointer')} = {name};",
        f"{variables}__typeof__({name}) *pointer = 0; pointer({arguments});",
    ]


def main() -> None:
    """Writes program.c, the fakes old.c and new.c, and forms.txt in the current folder."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=HEADERS)
    parser.add_argument("language", choices=["c", "c++"])
    parser.add_argument("seed", type=int)
    parser.add_argument("old", help="the include folder of the old toolkit")
    parser.add_argument("new", help="that of the new one")
    arguments, options = parser.parse_known_args()
    dice = random.Random(arguments.seed)
    old, new = (Toolkit(x, options, arguments.library) for x in (arguments.old, arguments.new))
    program = Program(dice, arguments.language != "c")
    names = spellings(old, dice)
    body = "nppSetStream((cudaStream_t)48);\n" * (arguments.library == "npp")
    body += "".join(program.uses(name, old.functions[symbol]) for name, symbol in names.items())
    constants = re.findall(r"\b((?:CU|cudaDevAttr)\w+)(?: __attribute__\S+)* ?=", old.text)
    constants = [x for x in constants if re.match(restored(), x) and arguments.library != "npp"]
    body += "".join(map(program.constant, constants))
    uses = [use for name, symbol in names.items() for use in forms(name, old.functions[symbol])]
    uses += [f"int value = {name};" for name in constants]
    Path("forms.txt").write_text("".join(f"{use}\n" for use in uses))
    body += npp_types(old) if program.cxx else ""
    Path("program.c").write_text(f"{old.includes}{PRELUDE}int main(void) {{\n{body}}}\n")

    # The driver is one library for both toolkits, and has the old symbols.
    wanted = {plain(symbol) for symbol in names.values()} | {
        "cuGetProcAddress",
        "cuGetProcAddress_v2",
    }
    wanted |= {"cudaDeviceGetAttribute", "cudaGetDriverEntryPoint", "cudaGraphInstantiateWithFlags"}
    driver = {x: f for x, f in old.functions.items() if x in wanted and re.match("cu[A-Z]", x)}
    for path, toolkit in ("old.c", old), ("new.c", new):
        others = {
            symbol: function
            for symbol, function in toolkit.functions.items()
            if plain(symbol) in wanted and not re.match("cu[A-Z]", symbol)
            if toolkit is old or f"{symbol}_Ctx" not in toolkit.functions
        }
        Path(path).write_text(library(toolkit, {**driver, **others}))


if __name__ == "__main__":
    main()
