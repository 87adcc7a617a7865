// The commands of mms that only draw, and get no reply.
#pragma once

#include "games/core/programs/sketch.h"

#include <span>
#include <string_view>

namespace maze
{
/// `words` are those of the line. Returns false, and draws nothing, if it is no valid drawing command.
bool DrawAsMms(Sketch& sketch, std::string_view line, std::span<const std::string_view> words);

/// A whole number, which may have a sign.
std::optional<int> MmsNumber(std::string_view word);
}
