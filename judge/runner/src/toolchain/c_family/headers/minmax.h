/* Microsoft's min and max, which take numbers of two different types. */
#pragma once

#ifdef __cplusplus
/* As macros they would break std::min and the standard headers. */
namespace judge {
template <class A, class B> __decltype(A() + B()) min(A a, B b) { return a < b ? a : b; }
template <class A, class B> __decltype(A() + B()) max(A a, B b) { return a > b ? a : b; }
}
using judge::min;
using judge::max;
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
