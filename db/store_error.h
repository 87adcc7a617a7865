// The exception for a database operation that failed and changed nothing.
#pragma once

#include <stdexcept>

/// Its message says what happened and what to do.
class StoreError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};
