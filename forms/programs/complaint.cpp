#include "forms/programs/complaint.h"

#include "games/core/support/text.h"

#include <algorithm>

namespace
{
struct StackFrame
{
    std::string file;
    std::optional<long> line;
};

/// From `  File "/home/anna.py", line 12, in choose`.
std::optional<StackFrame> FrameIn(std::string_view text)
{
    constexpr std::string_view kBetween = "\", line ";
    const std::size_t between = text.rfind(kBetween);
    if (!text.starts_with("  File \"") || between == std::string_view::npos)
        return std::nullopt;
    const std::string_view rest = text.substr(between + kBetween.size());
    return StackFrame{std::string(text.substr(0, between)),
                      ParseNumber<long>(rest.substr(0, rest.find_first_not_of("0123456789")))};
}

/// What Python's watchdog prints first. It names no error, and lists the innermost call first.
constexpr std::string_view kStuck = "Timeout (";
}

std::optional<long> FaultyLineIn(std::string_view errors)
{
    std::vector<StackFrame> frames;
    bool isStuck = false;
    for (const std::string& line : SplitLines(errors))
        if (const std::optional<StackFrame> frame = FrameIn(line))
            frames.insert(isStuck ? frames.end() : frames.begin(), *frame);
        else if (line.starts_with("Traceback") || line.starts_with(kStuck))
        {
            frames.clear();
            isStuck = line.starts_with(kStuck);
        }
    return frames.empty() ? std::nullopt
                          : std::ranges::find(frames, frames.back().file, &StackFrame::file)->line;
}

Message ComplaintIn(std::string_view errors)
{
    const std::vector<std::string> lines = SplitLines(errors.substr(0, errors.find_last_not_of(" \r\n") + 1));
    if (lines.empty())
        return {};
    Message last = lines.back().starts_with("EOFError")
                       ? Message("EOFError: a bot cannot ask anybody with input()")
                       : Verbatim(Printable(Trim(lines.back()), 160));
    const std::optional<long> line = FaultyLineIn(errors);
    if (!line)
        return last;
    return FrameIn(lines.back()) ? Message("it was busy at line %s", *line)
                                 : Message("line %s: %s", *line, last);
}
