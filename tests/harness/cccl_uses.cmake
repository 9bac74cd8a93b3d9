# Uses of the old names of Thrust and CUB, for cccl_programs.cmake, which says what @T@ and its kin
# are drawn from. Each says where it runs: on the `host`, `anywhere`, in a `kernel` of one thread,
# in a `block` of 64, or in algorithms on the `gpu`. CUDA_11 or CUDA_12 marks one that holds only
# for that release.

# CUB's operators.
cccl_use(anywhere [[SHOW(cub::Max()(@wild@, @wild_too@)); SHOW(cub::Min()(@wild@, @wild_too@));]])
cccl_use(
  anywhere
  [[const @F@ nan = NAN, zero = 0, one = 1;
  SHOW(cub::Max()(nan, one)); SHOW(cub::Max()(one, nan)); SHOW(cub::Max()(-zero, zero));
  SHOW(cub::Min()(nan, one)); SHOW(cub::Min()(one, nan)); SHOW(cub::Min()(-zero, zero));]]
)
cccl_use(anywhere [[SHOW(cub::Max()(@wild@, @u@)); SHOW(cub::Min()(@u@, @wild@));]] CUDA_12)
cccl_use(
  anywhere
  [[Ranked a{@n@, 1}, b{@n@, 2}; SHOW(+cub::Max()(a, b).tag); SHOW(+cub::Min()(a, b).tag);
  SHOW(+cub::Max()(OnlyGreater{@n@}, OnlyGreater{@m@}).rank);]]
)
cccl_use(
  anywhere
  [[struct D : cub::@Extreme@ {}; volatile @T@ a = @t@, b = @t_too@; SHOW(D()(+a, +b));]]
)
cccl_use(
  anywhere
  [[SHOW(cub::Sum()(@t@, @u@)); SHOW(cub::Difference()(@t@, @u@)); SHOW(cub::Division()(@t@, @u@));
  SHOW(cub::Equality()(@t@, @u@));]]
  CUDA_12
)
cccl_use(
  anywhere
  [[SHOW(cub::Sum()(+@t@, +@t_too@)); SHOW(cub::Difference()(+@t@, +@t_too@));
  SHOW(cub::Division()(+@t@, +@t_too@));
  SHOW(cub::Equality()(@wild@, @wild@)); SHOW(cub::Inequality()(@wild@, @wild_too@));]]
)

# CUB's traits, helpers and macros.
cccl_use(
  anywhere
  [[describe<typename cub::If<(@n@ > @m@), @T@, const @U@ &>::Type>();
  describe<typename cub::EnableIf<true, @T@>::Type>();
  describe<typename cub::RemoveQualifiers<@cv@ @T@>::Type>();
  describe<typename cub::RemoveQualifiers<@cv@ @T@, @cv@ @T@>::Type>();
  SHOW(cub::Equals<@T@, @cv@ @T@>::VALUE); SHOW(cub::Equals<@T@, @U@>::NEGATE);
  SHOW(cub::IsPointer<@T@ *@cv@>::VALUE); SHOW(cub::IsVolatile<@cv@ @T@>::VALUE);
  SHOW(+cub::Int2Type<-@n@>::VALUE); SHOW(is_enumerator(cub::Int2Type<@n@>::VALUE));]]
)
cccl_use(
  anywhere
  [[enum { tile = @m@ }; SHOW(cub::DivideAndRoundUp(@I@(-@n@), @J@(@m@)));
  constexpr auto tiles = cub::DivideAndRoundUp(@I@(@n@), tile); SHOW(+tiles);]]
)
cccl_use(
  anywhere
  [[@T@ a = @wild@, b = @wild_too@; SHOW(CUB_MAX(a, b)); SHOW(CUB_MIN(a, @u@));
  int calls = @n@; SHOW(CUB_MAX(@m@, calls++)); SHOW(calls);
  SHOW(CUB_QUOTIENT_FLOOR(@t@ + 1, @u@ + 1)); SHOW(CUB_QUOTIENT_CEILING(@t@ + 1, @u@ + 1));
  SHOW(CUB_ROUND_DOWN_NEAREST(@t@ + 1, @m@ + 1)); SHOW(CUB_ROUND_UP_NEAREST(@t@ + 1, @m@ + 1));
  printf(" %s", EXPANDED(CUB_MAX(a, b) CUB_MIN(a, b) CUB_ROUND_DOWN_NEAREST(a, b)));]]
)
cccl_use(kernel [[@T@ a = @wild@, b = @wild_too@; cub::Swap(a, b); SHOW(a); SHOW(b);]])
cccl_use(
  block
  [[const bool vote = threadIdx.x % @n@ == 0; cub::CTA_SYNC(); cub::WARP_SYNC(~0u);
  auto all = cub::CTA_SYNC_AND(vote); auto any = cub::CTA_SYNC_OR(vote);
  auto warp_all = cub::WARP_ALL(vote, ~0u); auto warp_any = cub::WARP_ANY(vote, ~0u);
  auto ballot = cub::WARP_BALLOT(vote, ~0u);
  if (threadIdx.x == 32 + @m@) {
    SHOW(all); SHOW(any); SHOW(warp_all); SHOW(warp_any); SHOW(ballot); SHOW(cub::LaneId());
    SHOW(cub::LaneMaskLt()); SHOW(cub::LaneMaskLe()); SHOW(cub::LaneMaskGt());
    SHOW(cub::LaneMaskGe()); describe<decltype(cub::WarpId())>(); SHOW(cub::WarpId() < 64);
  }]]
)

# CUB's iterators.
cccl_use(
  anywhere
  [[cub::CountingInputIterator<@T@, @S@> i(@t@), first = i;
  SHOW(*i); SHOW(i[@n@]); SHOW(i[2.5]); SHOW(*(i + 2.5)); SHOW(*(i + 9 - @I@(2)));
  SHOW(*i.operator->());
  SHOW(*i++); SHOW(*++(++i)); SHOW(*i); SHOW(*(i += @m@)); SHOW(*(i -= 1.5)); SHOW(i - first);
  SHOW(i == first); SHOW(i != @t@); describe<decltype(++i)>(); describe<decltype(i += 1)>();]]
)
cccl_use(
  anywhere
  [[cub::ConstantInputIterator<@T@, @S@> i(@wild@), other(@wild_too@), far(@wild@, @n@);
  SHOW(*i); SHOW(i[@n@]); SHOW(i == i); SHOW(i == other); SHOW(i != other); SHOW(far - i);
  SHOW(i + @n@ == far); SHOW((far -= 2) - i++); SHOW(++(++i) - other); SHOW(i - 1 - other);
  cub::ConstantInputIterator<Ranked> ranked({@n@, @m@}); SHOW(ranked->tag);]]
)
cccl_use(
  anywhere
  [[@U@ values[] = {@u@, 7, 9, 3};
  cub::TransformInputIterator<@T@, Halve<char, @F@>, @U@ *, @S@> i(values, {}), first = i;
  SHOW(*i); SHOW(i[2]); SHOW(*i++); SHOW(*++(++i)); SHOW(*(i - 1)); SHOW((i += 1) - first);
  SHOW(i == first + 3); SHOW(i != first); describe<decltype(i)>();
  describe<typename decltype(i)::reference>(); describe<typename decltype(i)::difference_type>();]]
)
cccl_use(
  anywhere
  [[@T@ values[] = {@t@, @t_too@}; using Indexed = cub::ArgIndexInputIterator<@T@ *>;
  cub::TransformInputIterator<@F@, KeyPlusValue, Indexed> i(Indexed(+values), {}), first = i;
  SHOW(i[1]); SHOW(++i == first); SHOW(i != first); SHOW(i - first);]]
  CUDA_11
)
cccl_use(
  anywhere
  [[cub::DiscardOutputIterator<@S@> i, far(@n@);
  *i = @t@; i[3] = Ranked(); i = 5; SHOW(far - i); SHOW(&*i == &i); SHOW(&i[@m@] == &i);
  *i++ = 1; SHOW(far - ++(++i)); SHOW(far - i); *i = far; SHOW(i == far); SHOW(i + 1 != far);
  SHOW(static_cast<void *>(i) == nullptr);
  SHOW(std::is_void<typename decltype(i)::value_type>::value);]]
)
cccl_use(
  host
  [[stream(cub::CountingInputIterator<@T@>(@t@) + 2); stream(cub::DiscardOutputIterator<>(@n@));
  stream(cub::ConstantInputIterator<@T@>(@t@, @m@));
  stream(cub::TransformInputIterator<@T@, Whole<int>, int *>(nullptr, {}));]]
)
cccl_use(
  host
  [[cub::CountingInputIterator<@I@> i(@n@);
  cub::TransformInputIterator<@F@, Halve<int, @F@>, decltype(i)> halves(i, {});
  SHOW(thrust::reduce(thrust::seq, halves, halves + @m@)); SHOW(std::distance(i, i + @m@));
  SHOW(thrust::copy(thrust::seq, i, i + @m@, cub::DiscardOutputIterator<>()) -
    cub::DiscardOutputIterator<>());
  SHOW(std::is_convertible<typename decltype(i)::iterator_category,
    std::random_access_iterator_tag>::value);
  SHOW(std::is_same<typename thrust::iterator_system<decltype(i)>::type,
    thrust::any_system_tag>::value);]]
)

# Thrust's function objects and traits.
cccl_use(
  anywhere
  [[struct D : thrust::unary_function<@T@, @U@ &>, thrust::binary_function<@U@, const @T@ &,
    @F@> {};
  describe<D>(); describe<typename D::argument_type>();
  describe<typename D::second_argument_type>();
  describe<typename thrust::binary_function<@U@, @T@, @F@>::first_argument_type>();
  struct Holder : thrust::unary_function<@T@, @T@> { thrust::identity<@T@> member; };
  describe<Holder>(); describe<thrust::remove_cvref_t<@cv@ @T@ &>>();
  describe<typename thrust::remove_cvref<@cv@ @U@ &&>::type>();
  SHOW(std::is_void<thrust::void_t<@T@, @U@>>::value);]]
)
cccl_use(
  anywhere
  [[@T@ a = @wild@; thrust::identity<@T@> same; SHOW(same(a)); SHOW(same(@t@));
  SHOW(&same(a) == &a);
  SHOW(+same(@u@)); SHOW(thrust::identity<>()(a)); SHOW(thrust::identity<>()(@u@));
  SHOW(noexcept(thrust::identity<>()(a))); describe<typename decltype(same)::result_type>();]]
)
cccl_use(
  anywhere
  [[SHOW(thrust::not1(Whole<@T@>())(@n@.5)); SHOW(thrust::not2(Below<@T@, @U@>())(@n@.25, @n@.5));
  SHOW(thrust::not1(thrust::not1(thrust::identity<@T@>()))(0.5));
  thrust::unary_negate<Toggle> toggle = thrust::not1(Toggle());
  SHOW(toggle(0)); SHOW(toggle(0)); SHOW(toggle.pred.calls);
  thrust::binary_negate<thrust::less<@T@>> no_less = thrust::not2(thrust::less<@T@>());
  SHOW(no_less(@wild@, @wild_too@)); describe<typename decltype(no_less)::first_argument_type>();
  thrust::unary_negate<thrust::negate<@T@>> truth = thrust::not1(thrust::negate<@T@>());
  SHOW(truth(0.5)); SHOW(found_by_argument(Whole<@T@>()));
  SHOW(found_by_argument(thrust::identity<@T@>()));]]
)
cccl_use(
  host
  [[SHOW(thrust::numeric_limits<@T@>::max()); SHOW(thrust::numeric_limits<@cv@ @T@>::lowest());
  SHOW(thrust::numeric_limits<@T@>::digits); SHOW(+thrust::numeric_limits<Limited>::max().value);
  SHOW(thrust::numeric_limits<@T@>::round_style == std::round_to_nearest);]]
)

# Where Thrust read result_type, and where it did not.
foreach(
  function
  IN
  ITEMS
    "Halve<@T@, @U@>"
    "HalveOwn<@T@, @U@>"
    "HalveOwn<@T@, @T@>"
    "HalvePlain<@T@>"
    "Same<@I@>"
    "thrust::negate<@F@>"
    "thrust::identity<@T@>"
)
  string(
    REPLACE FUNCTION
    "${function}"
    code
    [[@I@ values[] = {@n@, @m@, 1, 9}; auto i = thrust::make_transform_iterator(values, FUNCTION());
    thrust::transform_iterator<FUNCTION, @I@ *> spelt = i;
    SHOW(*spelt); SHOW(thrust::reduce(thrust::seq, i, i + 4));
    double sums[4]; thrust::inclusive_scan(thrust::seq, i, i + 4, sums); SHOW(sums[3]);]]
  )
  cccl_use(host "${code}")
  string(
    REPLACE FUNCTION
    "${function}"
    code
    [[auto values = on_gpu<@I@>({@n@, @m@, 1, 9}); thrust::device_vector<double> sums(4);
    auto i = thrust::make_transform_iterator(values.begin(), FUNCTION());
    SHOW(thrust::reduce(i, i + 4)); thrust::copy(i, i + 4, sums.begin()); show_all(sums);]]
  )
  cccl_use(gpu "${code}")
endforeach()
cccl_use(
  host
  [[int values[] = {@n@};
  SHOW(*thrust::transform_iterator<Halve<@T@, @U@>, int *, thrust::use_default, @F@>(values, {}));
  SHOW(*thrust::transform_iterator<HalveOwn<@T@, @U@>, int *, @F@>(values, {}));
  auto i = thrust::make_transform_iterator(values, [](int value) { return @T@(value); }); SHOW(*i);
  SHOW(*thrust::make_transform_iterator(values, thrust::placeholders::_1 * 2.5));]]
)
cccl_use(
  host
  [[@F@ values[] = {@n@.5, 0, 0.25, @m@}, sums[4]; int keys[] = {1, 1, 2, 2}, kept[4];
  thrust::reduce_by_key(thrust::seq, keys, keys + 4, values, kept, sums, thrust::equal_to<int>(),
    Add<@T@>());
  SHOW(sums[1]);
  thrust::inclusive_scan(thrust::seq, values, values + 4, sums, Add<@T@>()); SHOW(sums[3]);
  SHOW(thrust::all_of(thrust::seq, keys, keys + 4, thrust::identity<bool>()));
  SHOW(thrust::count_if(thrust::seq, values, values + 4, thrust::not1(Whole<@T@>())));
  SHOW(thrust::remove_copy_if(thrust::seq, values, values + 4, sums, thrust::identity<@T@>()) -
    sums);]]
)

# In the algorithms, on a GPU.
cccl_use(
  gpu
  [[auto values = on_gpu<@F@>({@n@.5, 0, 0.25, @m@}); thrust::device_vector<@F@> out(4);
  SHOW(+thrust::identity<@T@>()(values[0])); SHOW(+thrust::identity<@F@>()(values[0]));
  thrust::transform(values.begin(), values.end(), out.begin(), thrust::identity<@T@>());
  show_all(out);
  SHOW(thrust::all_of(values.begin(), values.begin() + 1, thrust::identity<bool>()));
  SHOW(thrust::transform_reduce(values.begin(), values.end(), thrust::identity<@I@>(), 0.0,
    Add<double>()));
  SHOW(thrust::remove_if(values.begin(), values.end(), thrust::identity<@T@>()) - values.begin());]]
)
cccl_use(
  gpu
  [[auto values = on_gpu<@F@>({@n@.5, 0, 0.25, @m@}); thrust::device_vector<@F@> out(4);
  thrust::inclusive_scan(values.begin(), values.end(), out.begin(), Add<@T@>()); show_all(out);
  SHOW(thrust::count_if(values.begin(), values.end(), thrust::not1(Whole<@T@>())));]]
)
cccl_use(
  gpu
  [[auto values = on_gpu<@F@>({NAN, @n@, @m@, 2}); thrust::device_vector<@F@> out(4); Scratch s;
  cub::DeviceScan::InclusiveScan(s.data, s.size, values.data().get(), out.data().get(),
    cub::@Extreme@(), 4);
  show_all(out);
  cub::DeviceReduce::Reduce(s.data, s.size, values.data().get() + 1, out.data().get(), 3,
    cub::@Extreme@(), @F@(NAN));
  show_all(out);]]
)
cccl_use(
  gpu
  [[cub::CountingInputIterator<int> i(@n@); thrust::device_vector<double> out(3); Scratch s;
  cub::TransformInputIterator<@T@, Halve<int, @F@>, decltype(i)> halves(i, {});
  double *to = out.data().get();
  cub::DeviceReduce::Reduce(s.data, s.size, halves + 2, to, 90, cub::Sum(), 0.0);
  cub::DeviceReduce::Sum(s.data, s.size, cub::ConstantInputIterator<@T@>(@t@), to + 1, 50000);
  cub::DeviceSelect::If(s.data, s.size, halves, cub::DiscardOutputIterator<>(), to + 2, 90,
    Whole<@F@>());
  show_all(out);]]
)
foreach(type IN ITEMS @F@ __half)
  string(
    REPLACE TYPE
    "${type}"
    code
    [[using Block = cub::BlockReduce<TYPE, 64>; using Warp = cub::WarpScan<TYPE>;
    __shared__ typename Block::TempStorage block; __shared__ typename Warp::TempStorage warp[2];
    TYPE items[8], scanned;
    for (int k = 0; k < 8;
    ++k) items[k] = (threadIdx.x * 8 + k) % (@n@ + 2) == @m@ % 3
      ? NAN : float((threadIdx.x * 37 + k * @m@) % 101);
    const TYPE reduced = Block(block).Reduce(items, cub::@Extreme@());
    Warp(warp[threadIdx.x / 32]).InclusiveScan(items[1], scanned, cub::@Extreme@());
    if (threadIdx.x == 0) SHOW(float(reduced));
    __syncthreads();
    if (threadIdx.x == @m@) SHOW(float(scanned));]]
  )
  cccl_use(block "${code}")
endforeach()
cccl_use(
  block
  [[using Block = cub::BlockScan<@T@, 64>; __shared__ typename Block::TempStorage block;
  @T@ items[3] = {@T@(threadIdx.x % 2), 0, @T@(threadIdx.x == @n@)}, sums[3], most[3];
  Block(block).InclusiveScan(items, sums, cub::Sum()); __syncthreads();
  Block(block).ExclusiveScan(sums, most, @t@, cub::@Extreme@());
  if (threadIdx.x == 40 + @m@) { SHOW(sums[2]); SHOW(most[1]); }]]
)
