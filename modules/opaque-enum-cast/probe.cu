// The shape of pybind11's class_::def: when `attach` is declared, `Sign` has no definition yet.
enum Sign : int;
template <Sign sign>
struct Operation;

template <Sign sign>
void attach(const Operation<sign> &) {}

enum Sign : int { plus };
template <Sign sign>
struct Operation {
  void execute() const {}
};

void bind() { attach(Operation<plus>()); }
