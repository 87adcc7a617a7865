#include "forms/bots/log_view.h"

#include "forms/programs/transcript.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"

#include <wx/wupdlock.h>

namespace
{
struct Passage
{
    Voice voice;
    std::string text;
};

/// A state in JSON is one long line. Here each field has its own, and so has each row of a board.
std::string Unfolded(const std::string& line)
{
    const Json state = Json::parse(line, nullptr, false);
    if (!state.is_object())
        return line;
    std::vector<std::string> fields;
    for (const auto& [key, value] : state.items())
    {
        std::string text = JsonText(value);
        if (value.is_array() && !value.empty() && (value.front().is_string() || value.front().is_object()))
        {
            std::vector<std::string> items(value.size());
            std::transform(value.begin(), value.end(), items.begin(), JsonText);
            text = "[\n   " + Join(items, ",\n   ") + "]";
        }
        fields.push_back(JsonText(key) + ": " + text);
    }
    return "{" + Join(fields, ",\n ") + "}";
}

/// Of one move. A mouse may ask, draw and print by turns for thousands of lines, so each voice's lines are
/// gathered. A reply follows its question, after an arrow.
std::vector<Passage> PassagesIn(const std::string& transcript)
{
    std::vector<Passage> passages{{Voice::Sent}, {Voice::Answered}, {Voice::Printed}, {Voice::Referee}};
    const auto textOf = [&](Voice voice) -> std::string& {
        return std::ranges::find(passages, voice, &Passage::voice)->text;
    };
    for (const std::string& line : SplitLines(transcript))
    {
        const Voice voice = line.size() < 2 ? Voice::Heading : static_cast<Voice>(line.front());
        if (voice == Voice::Sent && textOf(Voice::Answered).empty())
            textOf(voice) += "\n" + Unfolded(line.substr(2));
        else if (voice == Voice::Sent)
            textOf(Voice::Answered) += "  → " + line.substr(2);
        else if (voice != Voice::Heading)
            textOf(voice) += "\n" + line.substr(2);
    }
    std::erase_if(passages, [](const Passage& passage) { return passage.text.empty(); });
    return passages;
}

wxString HeadingOf(Voice voice)
{
    switch (voice)
    {
    case Voice::Sent: return _("Sent to the program:");
    case Voice::Answered: return _("It answered:");
    case Voice::Printed: return _("It printed:");
    case Voice::Referee: return _("The referee says:");
    case Voice::Heading: break;
    }
    return {};
}

wxColour ColorOf(Voice voice)
{
    switch (voice)
    {
    case Voice::Sent: return {176, 186, 204};
    case Voice::Answered: return {130, 220, 150};
    case Voice::Referee: return {255, 196, 90};
    case Voice::Printed:
    case Voice::Heading: break;
    }
    return *wxWHITE;
}
}

LogView::LogView(wxWindow* parent)
    : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, parent->FromDIP(wxSize(300, 120)),
                 wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2, wxDefaultValidator, "log")
{
    SetOwnFont(wxFontInfo(GetFont().GetFractionalPointSize() * 0.9).Family(wxFONTFAMILY_TELETYPE));
    SetOwnBackgroundColour({24, 28, 38});
    SetOwnForegroundColour(*wxWHITE);
    SetMargins(FromDIP(6));
    SetSpokenName(*this, _("Log"));
}

void LogView::Append(const wxString& text, const wxColour& color)
{
    SetDefaultStyle(wxTextAttr(color, wxNullColour, GetFont()));
    AppendText(text);
}

void LogView::ShowLog(const std::string& transcript)
{
    if (std::exchange(m_shown, transcript) == transcript)
        return;
    {
        const wxWindowUpdateLocker lock(this);
        ChangeValue({});
        for (const auto& [voice, text] : PassagesIn(transcript))
        {
            Append((IsEmpty() ? "" : "\n") + HeadingOf(voice), {110, 165, 255});
            Append(ToWx(text), ColorOf(voice));
        }
    }
    ShowPosition(GetLastPosition());
}

std::string EndOfLog(const std::string& transcript)
{
    constexpr std::size_t kBytes = 2500;
    constexpr std::size_t kLines = 36;
    std::size_t start = transcript.size();
    for (std::size_t line = 0; line < kLines && start > 1; ++line)
    {
        const std::size_t earlier = transcript.rfind('\n', start - 2) + 1;
        if (transcript.size() - earlier > kBytes)
            break;
        start = earlier;
    }
    return transcript.substr(start);
}
