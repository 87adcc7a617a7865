#include "forms/games/cure/panels/world_panel.h"

#include "forms/games/cure/panels/cure_text.h"

namespace cure
{
Board WorldPanel::Arrange()
{
    const CureGame& game = m_commander.GetGame();
    Board board;
    wxRect line(Inside().GetPosition(), wxSize(Inside().width, LineHeight()));
    const auto add = [&](const wxString& title, const wxString& text) {
        board.lettering.push_back({line, title, InkColor(), true});
        for (const wxString& part : wxSplit(text, '\n', '\0'))
        {
            line.y += LineHeight() + 1;
            if (!part.empty())
                board.lettering.push_back({line, part, FaintInkColor()});
        }
        line.y += 2 * LineHeight();
    };
    add(_("The world"), PeopleText(game.Totals()));
    add(CountryName(game, m_commander.Selected()), BordersText(game, m_commander.Selected()));
    return board;
}
}
