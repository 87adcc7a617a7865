// The exception for a database operation that failed and changed nothing.
#pragma once

#include "games/core/support/failure.h"

/// Its message says what happened and what to do.
class StoreError : public Failure
{
public:
    using Failure::Failure;
};
