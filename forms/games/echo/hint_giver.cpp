#include "forms/games/echo/hint_giver.h"

#include "forms/drawing/pointing_out.h"
#include "forms/games/echo/echo_painter.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/wx_text.h"

namespace echo
{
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

std::size_t HintGiver::EchoToShow(const Script& script) const
{
    return std::min(script.Line(), m_hints ? m_hints->echoes.size() - 1 : 0);
}

wxString HintGiver::Text(const Script& script) const
{
    if (m_given == 0)
        return {};
    if (!m_hints)
        return _("No way out of this room is known, so there is no hint.");
    const auto& [idea, echoes] = *m_hints;
    const std::array texts{
        idea.empty() ? _("Work backward: what must be open, and on which turn, for you to get out?")
                     : TranslatedIfOurs(idea),
        _("A ring shows where each echo's recording ends."),
        wxString::Format(_("The numbers show where echo %zu is after each turn, as you record it."),
                         EchoToShow(script) + 1)};
    return wxString::Format(_("Hint %d of 3: %s"), m_given, texts.at(static_cast<std::size_t>(m_given - 1)));
}

void HintGiver::Draw(Canvas& canvas, const Script& script, const Palette& palette) const
{
    if (!m_hints || m_given < 2)
        return;
    const CellScale scale(m_level.board.GetSize());
    for (std::size_t echo = 0; echo < m_hints->echoes.size(); ++echo)
    {
        const Point end = scale.Centre(m_hints->echoes[echo].back());
        DrawRing(canvas, end, scale.Side() * (0.5 - 0.04 * static_cast<double>(echo)),
                 ColorOfEcho(echo, palette));
        canvas.Sprite(MarkOfEcho(echo),
                      end + Point{0.36, -0.36 + 0.24 * static_cast<double>(echo)} * scale.Side(),
                      scale.Side() * 0.27, {ColorOfEcho(echo, palette)});
    }
    const Route& route = m_hints->echoes[EchoToShow(script)];
    Grid<int> labels(m_level.board.GetSize(), 0);
    for (auto first = route.begin() + 1; m_given == kSteps && first != route.end();)
    {
        const auto end = std::find_if(first, route.end(), [&](Cell cell) { return cell != *first; });
        wxString text = NumberText(first - route.begin());
        if (end - first > 1)
            text += L"\u2013" + NumberText(end - 1 - route.begin());
        canvas.Label(text,
                     scale.Centre(*first) + Point{-0.15, -0.33 + 0.26 * labels[*first]++} * scale.Side(),
                     scale.Side() * 0.17, HighlightColor());
        first = end;
    }
}
}
