#include "forms/programs/transcript.h"

#include "games/core/support/message.h"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>

std::string TranscriptLine(Voice voice, std::string_view line)
{
    return std::string{static_cast<char>(voice), ' '}.append(line) + "\n";
}

void Transcript::Add(Voice voice, std::string_view line)
{
    if (m_end.size() > 2 * m_roomAtEnd)
    {
        const std::string_view cut =
            std::string_view(m_end).substr(0, m_end.find('\n', m_end.size() - m_roomAtEnd) + 1);
        m_linesLeftOut += std::ranges::count(cut, '\n');
        m_end.erase(0, cut.size());
    }
    (m_beginning.size() < m_roomAtBeginning ? m_beginning : m_end) += TranscriptLine(voice, line);
}

std::string Transcript::Text() const
{
    std::string text = m_beginning;
    if (m_linesLeftOut > 0)
        text +=
            TranscriptLine(Voice::Referee, Message("%s lines are left out here", m_linesLeftOut).English());
    text += m_end;
    // Control characters would steer a terminal that shows the log, or cut a text box short.
    std::erase_if(text, [](char byte) { return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t'; });
    return boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size());
}
