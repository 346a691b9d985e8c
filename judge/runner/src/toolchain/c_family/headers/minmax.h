/* Microsoft's min and max, which take numbers of two different types. */
#pragma once

#ifdef __cplusplus
/* As macros they would break std::min and the standard headers. */
namespace __judge_names {
template <class _First, class _Second> __decltype(_First() + _Second()) min(_First __a, _Second __b) {
    return __a < __b ? __a : __b;
}
template <class _First, class _Second> __decltype(_First() + _Second()) max(_First __a, _Second __b) {
    return __a > __b ? __a : __b;
}
}
using __judge_names::min;
using __judge_names::max;
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
