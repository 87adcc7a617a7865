// What Yogi Bear's tests share.
#pragma once

#include "games/yogi/yogi_game.h"
#include "tests/support/support.h"

/// The ticks of one of Yogi's steps.
inline constexpr int kStep = 8;

inline const yogi::YogiGame& Yogi(const Run& run)
{
    return run.GetGame().As<yogi::YogiGame>();
}
