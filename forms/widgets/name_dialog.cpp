#include "forms/widgets/name_dialog.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/combobox.h>
#include <wx/dialog.h>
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
            context.Player().GiveName(PlayerName(name->GetValue().utf8_string()));
            context.JudgeStars();
            dialog.EndModal(wxID_OK);
        },
        wxID_OK);
    return dialog.ShowModal() == wxID_OK;
}
