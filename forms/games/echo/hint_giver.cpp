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
wxString StepsText(std::span<const Move> moves)
{
    wxString text;
    for (const Move move : moves)
        text += "  " + (move == Move::Wait
                            ? _("wait")
                            : wxString(L"\u2191\u2192\u2193\u2190").Mid(static_cast<std::size_t>(move), 1));
    return text;
}

/// It follows the player, and tells the steps that are still to be made.
wxString RouteText(const std::vector<Moves>& wanted, const Script& script)
{
    const std::size_t line = std::min(script.Line(), wanted.size() - 1);
    for (std::size_t echo = 0; echo < line; ++echo)
        if (script.Lines()[echo] != wanted[echo])
            return wxString::Format(_("The hint's echo %zu goes another way:"), echo + 1) +
                   StepsText(wanted[echo]);
    if (line > 0 && line + 1 == wanted.size())
        return _("Your echoes are right. The last attempt is up to you.");
    const Moves& made = script.Lines()[line];
    const std::size_t turn = script.Turn();
    if (line < script.Line() || turn > std::min(made.size(), wanted[line].size()) ||
        !std::ranges::equal(std::span(made).first(turn), std::span(wanted[line]).first(turn)))
        return _("From the start, it goes:") + StepsText(wanted[line]);
    return _("Go on like this:") + StepsText(std::span(wanted[line]).subspan(turn)) +
           (line + 1 < wanted.size() ? "  " + _("rewind") : wxString());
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
    const auto& [idea, lines] = *m_hints;
    wxString text = idea.empty()
                        ? _("Work backward: what must be open, and on which turn, for you to get out?")
                        : TranslatedIfOurs(idea);
    if (m_given == 2)
        text = _("A ring shows where to rewind for each echo. The next hint gives the steps away.");
    else if (m_given == kSteps)
        text = RouteText(lines, script);
    return wxString::Format(_("Hint %d of 3: %s"), m_given, text);
}

/// An echo that has been recorded needs no more marks.
void HintGiver::Draw(Canvas& canvas, const Script& script, const Palette& palette) const
{
    if (!m_hints || m_given < 2)
        return;
    const CellScale scale(m_level.board.GetSize());
    for (std::size_t echo = script.Line(); echo + 1 < m_hints->lines.size(); ++echo)
    {
        const std::vector<Cell> route = RouteOf(m_hints->lines[echo], m_level.board.Find('@').front());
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
