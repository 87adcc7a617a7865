#include "forms/widgets/name_dialog.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/msgdlg.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

std::vector<PlayerName> RecentPlayers(AppContext& context, int most)
{
    try
    {
        return context.Scores().RecentPlayers(most);
    }
    catch (const StoreError&)  // the score window tells why
    {
        return {};
    }
}

bool OfferToRename(wxWindow* parent, AppContext& context, const PlayerName& typed)
{
    CurrentPlayer player = context.Player();
    const std::vector<PlayerName> known = RecentPlayers(context, std::numeric_limits<int>::max());
    const auto hasScores = [&](const PlayerName& name) {
        return std::ranges::count(known, name.Key(), &PlayerName::Key) > 0;
    };
    const bool isRespelt = typed.Key() == player.Name().Key();
    if (!isRespelt && (player.IsGuest() || hasScores(typed) || !hasScores(player.Name())))
        return true;
    wxMessageDialog question(parent,
                             wxString::Format(_("Is %s a new player, or a new name for %s?"),
                                              ToWx(typed.Text()), ToWx(player.Name().Text())),
                             _("Who Is Playing?"), wxYES_NO | wxCANCEL | wxNO_DEFAULT | wxICON_QUESTION);
    question.SetYesNoLabels(_("&Same Player"), _("&New Player"));
    const int answer = isRespelt ? wxID_YES : question.ShowModal();
    if (answer == wxID_YES)
        player.Rename(typed);
    return answer != wxID_CANCEL;
}

bool AskPlayerName(wxWindow* parent, AppContext& context)
{
    wxDialog dialog(parent, wxID_ANY, _("Who Is Playing?"));
    auto* column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    if (context.Player().IsGuest())
        column->Add(new wxStaticText(&dialog, wxID_ANY,
                                     _("The scores and stars that you have earned so far stay yours.")),
                    line);
    column->Add(new wxStaticText(&dialog, wxID_ANY, _("&Your name:")), line);
    auto* name = new wxComboBox(&dialog, wxID_ANY, {}, wxDefaultPosition, dialog.FromDIP(wxSize(300, -1)),
                                wxArrayString(), wxCB_SORT);
    name->SetName("name");
    for (const PlayerName& player : RecentPlayers(context, 40))
        name->Append(ToWx(player.Text()));
    column->Add(name, line);
    column->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL),
                wxSizerFlags().Expand().DoubleBorder(wxTOP | wxBOTTOM));
    dialog.SetSizerAndFit(column);
    NameAfterLabels(dialog);
    dialog.CentreOnParent();
    name->SetFocus();
    dialog.Bind(
        wxEVT_BUTTON,
        [&](wxCommandEvent&) {
            const PlayerName typed(name->GetValue().utf8_string());
            if (!OfferToRename(&dialog, context, typed))
                return;
            context.Player().GiveName(typed);
            context.JudgeStars();
            dialog.EndModal(wxID_OK);
        },
        wxID_OK);
    return dialog.ShowModal() == wxID_OK;
}
