#include "forms/games/echo/hint_giver.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/echo/echo_painter.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/wx_text.h"

namespace echo
{
namespace
{
wxString StepsText(const Route& route)
{
    wxString text;
    for (auto cell = route.begin(); cell + 1 != route.end(); ++cell)
        text += " " +
                (cell[0] == cell[1]
                     ? _("wait")
                     : wxString(wxString(
                           L"\u2191\u2192\u2193\u2190")[static_cast<std::size_t>(Toward(cell[0], cell[1]))]));
    return text;
}
}

void HintGiver::Follow(const Level& level)
{
    if (level.ContentKey() == m_level.ContentKey())
        return;
    *this = {};
    m_level = level;
}

void HintGiver::GiveNext(wxWindow& parent)
{
    if (!m_hints && m_given == 0)
    {
        std::optional<Hints> hints;
        RunAside(&parent, [&] { hints = HintsFor(m_level); });
        m_hints = std::move(hints);
    }
    m_given = (m_given + 1) % (m_hints ? kSteps + 1 : 2);
}

wxString HintGiver::Text(const Script& script) const
{
    if (m_given == 0)
        return {};
    if (!m_hints)
        return _("No way out of this room is known, so there is no hint.");
    const auto& [idea, echoes] = *m_hints;
    wxString text = idea.empty()
                        ? _("Work backward: what must be open, and on which turn, for you to get out?")
                        : TranslatedIfOurs(idea);
    if (m_given == 2)
        text = _("A ring shows where to rewind for each echo. The next hint gives their steps away.");
    else if (m_given == kSteps && script.Line() < echoes.size())
        text = wxString::Format(_("Record echo %zu like this:"), script.Line() + 1) +
               StepsText(echoes[script.Line()]);
    else if (m_given == kSteps)
        text = _("Those are all the echoes. Some of their steps may be meant to be blocked.");
    return wxString::Format(_("Hint %d of 3: %s"), m_given, text);
}

/// An echo that has been recorded needs no more marks.
void HintGiver::Draw(Canvas& canvas, const Script& script, const Palette& palette) const
{
    if (!m_hints || m_given < 2)
        return;
    const CellScale scale(m_level.board.GetSize());
    for (std::size_t echo = script.Line(); echo < m_hints->echoes.size(); ++echo)
    {
        const Route& route = m_hints->echoes[echo];
        const Point end = scale.Centre(route.back());
        const wxColour color = ColorOfEcho(echo, palette);
        DrawRing(canvas, end, scale.Side() * (0.5 - 0.04 * static_cast<double>(echo)), color);
        canvas.Sprite(MarkOfEcho(echo),
                      end + Point{0.36, -0.36 + 0.24 * static_cast<double>(echo)} * scale.Side(),
                      scale.Side() * 0.27, {color});
        for (auto cell = route.begin(); m_given == kSteps && echo == script.Line() && cell + 1 != route.end();
             ++cell)
            if (cell[0] != cell[1])
            {
                // On the right of the way, so that a way there and one back both show.
                const Direction way = Toward(cell[0], cell[1]);
                canvas.Sprite("echo/step",
                              scale.Centre(cell[0], cell[1], 0.5) +
                                  StepToward(Turned(way, 1)) * (0.2 * scale.Side()),
                              scale.Side() * 0.36, {HighlightColor(), DegreesOf(way)});
            }
    }
}
}
