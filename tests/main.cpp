// Compiles Boost.Test itself, so that no built library of it is needed.
#define BOOST_TEST_MODULE formcade
#include <boost/test/included/unit_test.hpp>
