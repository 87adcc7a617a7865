// The log of what has passed between a game and a program.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

/// In a transcript, a line begins with its voice's mark and a space.
enum class Voice : char
{
    Sent = '>',
    Answered = '<',
    Printed = '|',  ///< On the program's standard error.
    Referee = '!',
    Heading = '#'
};

/// Hears one line at a time, without its LF.
using Listener = std::function<void(Voice, std::string_view)>;

std::string TranscriptLine(Voice voice, std::string_view line);

/// However much is added, it keeps only the beginning and the end, where a crash tells its story.
class Transcript
{
public:
    /// In bytes. Up to twice as much of the end is kept.
    Transcript(std::size_t beginning, std::size_t end) : m_roomAtBeginning(beginning), m_roomAtEnd(end) {}

    void Add(Voice voice, std::string_view line);
    /// In UTF-8, whatever the program wrote.
    std::string Text() const;

private:
    std::size_t m_roomAtBeginning;
    std::size_t m_roomAtEnd;
    std::string m_beginning;
    std::string m_end;
    std::int64_t m_linesLeftOut = 0;
};
