#include "forms/launcher/today_dialog.h"

#include "forms/input/key_events.h"
#include "forms/widgets/art.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

bool HasDoneDaily(AppContext& context, const GameType& game)
{
    try
    {
        return !context.Scores()
                    .List({.game = game.id,
                           .table = game.history.Under(game.history.newest, DailyTable(Today())).id,
                           .limit = 1,
                           .nameKey = context.Player().Name().Key(),
                           .peopleOnly = true})
                    .empty();
    }
    catch (const StoreError&)
    {
        return false;
    }
}

const GameType* AskDailyGame(wxWindow* parent, AppContext& context)
{
    wxDialog dialog(parent, wxID_ANY, _("Today"));
    const GameType* chosen = nullptr;
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(new wxStaticText(&dialog, wxID_ANY,
                                 _("Everybody gets the same levels today. Tomorrow there are new ones.")),
                wxSizerFlags().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    auto* grid = new wxGridSizer(4, dialog.FromDIP(wxSize(8, 8)));
    for (const GameType* game : context.Games())
    {
        auto* button =
            new wxButton(&dialog, wxID_ANY,
                         HasDoneDaily(context, *game) ? wxString::Format(_("%s: done"), Worded(game->title))
                                                      : Worded(game->title));
        button->SetName("daily " + ToWx(game->id));
        button->SetBitmap(ArtBundle("covers/" + game->id, 72), wxTOP);
        button->Bind(wxEVT_BUTTON, [&, game](wxCommandEvent&) {
            chosen = game;
            dialog.EndModal(wxID_OK);
        });
        grid->Add(button, wxSizerFlags().Expand());
    }
    grid->GetItem(std::size_t{0})->GetWindow()->SetFocus();
    grid->Add(new wxButton(&dialog, wxID_CANCEL), wxSizerFlags().Right().Bottom());
    column->Add(grid, wxSizerFlags().Expand().DoubleBorder());
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    dialog.Bind(wxEVT_CHAR_HOOK, &FollowArrow);
    dialog.ShowModal();
    return chosen;
}
