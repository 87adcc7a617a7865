#include "forms/games/cure/new_cure_dialog.h"

#include "forms/game_form/more_dialog.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/stars_view.h"
#include "games/cure/classic/classic_game.h"
#include "games/cure/cure_type.h"
#include "games/cure/race/race_balance.h"

#include <wx/button.h>
#include <wx/radiobox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace cure
{
namespace
{
wxString Description(bool isResponse, std::size_t difficulty)
{
    if (!isResponse)
        return _("One virus, and only upgrades to fight it with.") + "\n" +
               DifficultyText(ClassicBalance(difficulty).difficulty);
    const std::array pressures{_("Outbreaks start small, and only some need a lockdown."),
                               _("Outbreaks start large, and need lockdowns."),
                               _("There are more outbreaks than teams, and the virus is faster.")};
    return wxString::Format(
        _("Stamp the virus out, or find its cure.\nYou lose if more than %d%% of all people fall ill.\n%s\n"
          "Each game deals another virus.\nA game takes about ten minutes."),
        100 - RaceMark(difficulty), pressures.at(difficulty));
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
        return {};
    wxString text = Worded(Message(Plural("Map: %2$s, %1$s country", "Map: %2$s, %1$s countries"),
                                   WorldOf(*own).countries.size(), own->name));
    for (const Message& note : own->guesses)
        text += "\n" + Sentence(note);
    return text;
}
}

NewCureDialog::NewCureDialog(wxWindow* parent, AppContext& context, Choice current)
    : wxDialog(parent, wxID_ANY, _("New Game")), m_context(context), m_choice(std::move(current))
{
    m_mode = NewOptionBox(this, ModeOption(), m_choice.options);
    m_difficulty = NewOptionBox(this, DifficultyOption(), m_choice.options);
    m_description = new wxStaticText(this, wxID_ANY, {});
    wxSize largest;
    // As large as the largest, or the buttons would move from under the mouse.
    for (const bool isResponse : {false, true})
        for (std::size_t difficulty = 0; difficulty < DifficultyOption().values.size(); ++difficulty)
        {
            m_description->SetLabelText(Description(isResponse, difficulty));
            largest.IncTo(m_description->GetBestSize());
        }
    m_description->SetMinSize(largest);
    m_map = new wxStaticText(this, wxID_ANY, {});

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_MORE, _("&More...")), wxSizerFlags().DoubleBorder(wxLEFT));
    if (context.HasKeptGame(CureType()))
        buttons->Add(new wxButton(this, wxID_FORWARD, _("Contin&ue Last Game")),
                     wxSizerFlags().Border(wxLEFT));
    buttons->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags(1));

    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_mode, line);
    column->Add(m_difficulty, line);
    column->Add(m_description, line);
    auto* stars = new StarsView(this, 20, wxVERTICAL);
    stars->SetStars(
        StarsToShow(CureType().stars.value().goals({}, {}), context.ProgressIn(CureType()).StarsOf(0)));
    column->Add(stars, line);
    column->Add(m_map, line);
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder(wxTOP | wxBOTTOM));
    FindWindow(wxID_OK)->SetLabel(_("&Play"));
    SetSizer(column);
    ShowChoice();
    CentreOnParent();

    Bind(wxEVT_RADIOBOX, [this](wxCommandEvent&) { ShowChoice(); });
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { Answer(m_choice); }, wxID_OK);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { Answer(Continuation{}); }, wxID_FORWARD);
    Bind(wxEVT_BUTTON, &NewCureDialog::OnMore, this, wxID_MORE);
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
    m_map->Show(!m_map->GetLabel().empty());
    GetSizer()->SetSizeHints(this);
}

void NewCureDialog::Answer(Launch launch)
{
    m_answer = std::move(launch);
    EndModal(wxID_OK);
}

/// A code is played at once. Of a map, the player first gets to see how it was read.
void NewCureDialog::OnMore(wxCommandEvent& /*event*/)
{
    const std::optional<Choice> choice = MoreDialog(this, m_context, CureType(), m_choice).Ask();
    if (!choice)
        return;
    if (choice->seed)
        return Answer(*choice);
    m_choice.level = choice->level;
    m_mode->SetSelection(static_cast<int>(ModeOption().IndexIn(choice->options)));
    m_difficulty->SetSelection(static_cast<int>(DifficultyOption().IndexIn(choice->options)));
    ShowChoice();
}
}
