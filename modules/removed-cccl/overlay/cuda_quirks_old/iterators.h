// The four iterators that CUB 3 removed. Thrust's differ in their constructors and their reference
// types, so these are no aliases.
#pragma once
#pragma GCC system_header
#include <cub/config.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <cstddef>

CUB_NAMESPACE_BEGIN
namespace cuda_quirks_old {

// Random access, on the host and on the device.
using anywhere = THRUST_NS_QUALIFIER::counting_iterator<int>::iterator_category;

// The arithmetic of an iterator <Self>, which keeps a <Position> and can be read at one.
template <class Self, class Value, class Position, class Offset>
class stepping {
 public:
  using self_type = Self;
  using difference_type = Offset;
  using value_type = Value;
  using pointer = Value *;
  using reference = Value;
  using iterator_category = anywhere;

  template <class Distance>
  _CCCL_HOST_DEVICE Self &operator+=(Distance distance) {
    position += distance;
    return static_cast<Self &>(*this);
  }
  template <class Distance>
  _CCCL_HOST_DEVICE Self &operator-=(Distance distance) {
    position -= distance;
    return static_cast<Self &>(*this);
  }
  template <class Distance>
  _CCCL_HOST_DEVICE Self operator+(Distance distance) const {
    return Self(static_cast<const Self &>(*this)) += distance;
  }
  template <class Distance>
  _CCCL_HOST_DEVICE Self operator-(Distance distance) const {
    return Self(static_cast<const Self &>(*this)) -= distance;
  }
  _CCCL_HOST_DEVICE Offset operator-(Self other) const {
    return static_cast<Offset>(position - other.position);
  }
  _CCCL_HOST_DEVICE Self &operator++() { return *this += 1; }
  _CCCL_HOST_DEVICE Self operator++(int) {
    const Self before = static_cast<const Self &>(*this);
    *this += 1;
    return before;
  }
  template <class Distance>
  _CCCL_HOST_DEVICE decltype(auto) operator[](Distance distance) const {
    return *(*this + distance);
  }
  _CCCL_HOST_DEVICE friend bool operator==(const Self &left, const Self &right) {
    return left.position == right.position;
  }
  _CCCL_HOST_DEVICE friend bool operator!=(const Self &left, const Self &right) {
    return !(left == right);
  }

 protected:
  _CCCL_HOST_DEVICE explicit stepping(Position start) : position(start) {}
  Position position;
};

template <class Value, class Offset = ptrdiff_t>
struct CountingInputIterator
    : stepping<CountingInputIterator<Value, Offset>, Value, Value, Offset> {
  _CCCL_HOST_DEVICE CountingInputIterator(const Value &first)
      : CountingInputIterator::stepping(first) {}
  _CCCL_HOST_DEVICE Value operator*() const { return this->position; }
};

template <class Value, class Offset = ptrdiff_t>
struct ConstantInputIterator
    : stepping<ConstantInputIterator<Value, Offset>, Value, Offset, Offset> {
  _CCCL_HOST_DEVICE ConstantInputIterator(Value constant, Offset start = 0)
      : ConstantInputIterator::stepping(start), value(constant) {}
  _CCCL_HOST_DEVICE Value operator*() const { return value; }
  _CCCL_HOST_DEVICE Value *operator->() { return &value; }

 private:
  Value value;
};

template <class Value, class Conversion, class Input, class Offset = ptrdiff_t>
struct TransformInputIterator
    : stepping<TransformInputIterator<Value, Conversion, Input, Offset>, Value, Input, Offset> {
  _CCCL_HOST_DEVICE TransformInputIterator(Input input, Conversion conversion)
      : TransformInputIterator::stepping(input), convert(conversion) {}
  _CCCL_HOST_DEVICE Value operator*() const { return convert(*this->position); }
  template <class Distance>
  _CCCL_HOST_DEVICE Value operator[](Distance distance) const {
    return convert(this->position[distance]);
  }

 private:
  Conversion convert;
};

// Its value type is void, by which CUB knows to work in the type of the input.
template <class Offset = ptrdiff_t>
struct DiscardOutputIterator : stepping<DiscardOutputIterator<Offset>, void, Offset, Offset> {
  using pointer = void;
  _CCCL_HOST_DEVICE DiscardOutputIterator(Offset start = 0)
      : DiscardOutputIterator::stepping(start) {}
  _CCCL_HOST_DEVICE DiscardOutputIterator operator*() const { return *this; }
  template <class Anything>
  _CCCL_HOST_DEVICE void operator=(const Anything &) const {}
};

}  // namespace cuda_quirks_old
CUB_NAMESPACE_END
