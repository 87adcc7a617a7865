#include "forms/games/cure/new_cure_dialog.h"

#include "forms/game_form/chooser_dialog.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/stars_view.h"
#include "games/core/game_code.h"
#include "games/core/support/text.h"
#include "games/cure/classic/classic_game.h"
#include "games/cure/cure_type.h"
#include "games/cure/response/response_balance.h"

#include <wx/button.h>
#include <wx/radiobox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace cure
{
namespace
{
wxString Description(bool isResponse, std::size_t difficulty)
{
    if (!isResponse)
        return _("One virus, and only upgrades to fight it with.") + "\n" +
               DifficultyText(ClassicBalance(difficulty).difficulty);
    const std::array pressures{_("Outbreaks start small, and one team can end most."),
                               _("Outbreaks start large: you cannot help everyone."),
                               _("Outbreaks start large, and the virus has an extra trait.")};
    return wxString::Format(_("Send teams, lock down and close borders on the map.\nTo win, %d%% of people "
                              "must never fall ill.\n%s\n"
                              "Each game deals another virus.\nA game takes about ten minutes."),
                            ResponseBalance(difficulty, {}).difficulty.mark, pressures.at(difficulty));
}

wxRadioBox* NewOptionBox(wxWindow* parent, const OptionType& option, const Options& options)
{
    wxArrayString titles;
    for (const OptionValue& value : option.values)
        titles.push_back(Worded(value.title));
    auto* box =
        new wxRadioBox(parent, wxID_ANY, Worded(option.title), wxDefaultPosition, wxDefaultSize, titles);
    box->SetSelection(static_cast<int>(option.IndexIn(CureType().CompleteOptions(options))));
    return box;
}

wxString MapText(const LevelChoice& level)
{
    const auto* own = std::get_if<Level>(&level);
    if (own == nullptr)
        return _("Map: the real world");
    wxString text = Worded(Message(Plural("Map: %2$s, %1$s country", "Map: %2$s, %1$s countries"),
                                   WorldOf(*own).countries.size(), own->name));
    for (const Message& note : own->guesses)
        text += "\n" + Sentence(note);
    return text;
}
}

NewCureDialog::NewCureDialog(wxWindow* parent, AppContext& context, Choice current)
    : wxDialog(parent, wxID_ANY, _("New Game")), m_choice(std::move(current))
{
    m_mode = NewOptionBox(this, ModeOption(), m_choice.options);
    m_difficulty = NewOptionBox(this, DifficultyOption(), m_choice.options);
    m_description = new wxStaticText(this, wxID_ANY, {});
    m_map = new wxStaticText(this, wxID_ANY, {});

    auto* map = new wxBoxSizer(wxHORIZONTAL);
    map->Add(m_map, wxSizerFlags(1).CentreVertical());
    map->Add(new wxButton(this, wxID_OPEN, _("Open &Map...")), wxSizerFlags().Border(wxLEFT));
    auto* code = new wxBoxSizer(wxHORIZONTAL);
    code->Add(new wxStaticText(this, wxID_ANY, _("Or a friend's c&ode:")),
              wxSizerFlags().CentreVertical().Border(wxRIGHT));
    m_code = new wxTextCtrl(this, wxID_ANY);
    code->Add(m_code, wxSizerFlags(1));

    auto* others = new wxBoxSizer(wxHORIZONTAL);
    const auto addOther = [&](const wxString& label, const std::function<Launch()>& launch) {
        auto* button = new wxButton(this, wxID_ANY, label);
        button->Bind(wxEVT_BUTTON, [this, launch](wxCommandEvent&) { Answer(launch()); });
        others->Add(button, wxSizerFlags(1).Border(wxLEFT | wxRIGHT));
        return button;
    };
    addOther(_("Contin&ue Last Game"), [] {
        return Continuation{};
    })->Enable(context.HasKeptGame(CureType()));
    addOther(_("&Daily Challenge"), [] { return DailyChoice(CureType(), Today()); });
    addOther(_("&Watch a Demo"), [this] { return Demo{m_choice}; });

    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_mode, line);
    column->Add(m_difficulty, line);
    column->Add(m_description, line);
    auto* stars = new StarsView(this, 20);
    stars->SetStars(
        MarkedStars{CureType().stars.value().marks({}, {}), context.ProgressIn(CureType()).StarsOf(0)});
    column->Add(stars, line);
    column->Add(map, line);
    column->Add(code, line);
    column->AddSpacer(FromDIP(6));
    column->Add(others, wxSizerFlags().Expand().Border());
    column->Add(CreateSeparatedButtonSizer(wxOK | wxCANCEL),
                wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM));
    FindWindow(wxID_OK)->SetLabel(_("&Play"));
    SetSizer(column);
    NameAfterLabels(*this);
    ShowChoice();
    CentreOnParent();

    Bind(wxEVT_RADIOBOX, [this](wxCommandEvent&) { ShowChoice(); });
    Bind(wxEVT_BUTTON, &NewCureDialog::OnPlay, this, wxID_OK);
    Bind(wxEVT_BUTTON, &NewCureDialog::OnOpenMap, this, wxID_OPEN);
}

std::optional<Launch> NewCureDialog::Ask()
{
    FindWindow(wxID_OK)->SetFocus();
    ShowModal();
    return m_answer;
}

void NewCureDialog::ShowChoice()
{
    const auto index = static_cast<std::size_t>(m_difficulty->GetSelection());
    m_choice.options = {
        {DifficultyOption().key, DifficultyOption().values.at(index).key},
        {ModeOption().key, ModeOption().values.at(static_cast<std::size_t>(m_mode->GetSelection())).key}};
    m_description->SetLabelText(Description(IsResponse(m_choice.options), index));
    m_map->SetLabelText(MapText(m_choice.level));
    GetSizer()->SetSizeHints(this);
}

void NewCureDialog::Answer(Launch launch)
{
    m_answer = std::move(launch);
    EndModal(wxID_OK);
}

void NewCureDialog::OnPlay(wxCommandEvent& /*event*/)
{
    const std::string code = m_code->GetValue().utf8_string();
    Answer(Trim(code).empty() ? m_choice : ReadGameCode(CureType(), code));
}

void NewCureDialog::OnOpenMap(wxCommandEvent& /*event*/)
{
    if (const auto file = AskLevelFile(this, CureType()))
        m_choice.level = AwaitLevel(this, CureType(), *file);
    ShowChoice();
}
}
