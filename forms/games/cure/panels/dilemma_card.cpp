#include "forms/games/cure/panels/dilemma_card.h"

#include "forms/drawing/palette.h"
#include "forms/widgets/wx_text.h"

namespace cure
{
namespace
{
constexpr int kQuestionLines = 3;
constexpr int kAnswerLines = 4;
}

DilemmaCard::DilemmaCard(wxWindow* parent, Commander& commander)
    : TilePanel(parent, "dilemma", _("Decision")), m_commander(commander)
{
    SetMinSize({1, (1 + kQuestionLines + kAnswerLines) * LineHeight() + 5 * Gap()});
}

const Dilemma* DilemmaCard::Asked() const
{
    const RaceGame* game = RaceOf(m_commander.GetGame());
    return game == nullptr || game->IsOver() ? nullptr : game->GetAgenda().Open();
}

Board DilemmaCard::Arrange()
{
    const Dilemma* dilemma = Asked();
    if (dilemma == nullptr)
        return {};
    const RaceGame& game = *RaceOf(m_commander.GetGame());
    const wxColour ink(25, 25, 30);
    wxRect line(Inside().GetPosition(), wxSize(Inside().width, LineHeight()));
    Board board{
        {{GetClientRect(), {}, HighlightColor()},
         {line,
          Worded(Message(Plural("Decide within %s day, or it is: %s", "Decide within %s days, or it is: %s"),
                         game.GetAgenda().Deadline() - game.Day(), dilemma->answers.back().label)),
          ink, true}}};
    line.y += Gap();
    for (const wxString& text : Wrapped(Worded(dilemma->text), line.width))
    {
        line.y += LineHeight();
        board.lettering.push_back({line, text, ink});
    }
    for (int index = 0; const Answer& answer : dilemma->answers)
    {
        wxString terms;
        for (const Term& term : answer.terms)
            terms += Worded(term.Text()) + "\n";
        const int height = kAnswerLines * LineHeight() + Gap();
        wxRect place = TileAt(Inside().GetBottom() - height - Gap(), index, 2);
        place.height = height;
        const bool isPossible = m_commander.IsInCommand() && game.CanAnswer(static_cast<std::size_t>(index));
        board.tiles.push_back({place, Worded(answer.label),
                               terms + (answer.Price() > game.Points() ? _("you have too few") : wxString()),
                               Worded(dilemma->text), isPossible ? Tile::Look::Plain : Tile::Look::Off,
                               [this, index] { m_commander.Give(kAnswer(index)); }});
        board.tiles.back().note.Trim();
        ++index;
    }
    return board;
}
}
