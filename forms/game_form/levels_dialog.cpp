#include "forms/game_form/levels_dialog.h"

#include "forms/game_form/more_dialog.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/radiobox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

LevelsDialog::LevelsDialog(wxWindow* parent, AppContext& context, const FormType& type, const Choice& current,
                           Purpose purpose)
    : wxDialog(parent, wxID_ANY, _("Levels"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      m_context(context), m_type(type),
      m_current{Renewed(type.game, current).level,
                ForOneLevel(type.game, type.game.CompleteOptions(current.options))},
      m_gallery(new LevelGallery(this, context, type, m_current.options)),
      m_name(new wxStaticText(this, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                              wxALIGN_CENTRE_HORIZONTAL | wxST_NO_AUTORESIZE, "selection")),
      m_stars(new StarsView(this, 20))
{
    m_name->SetFont(GetFont().Bold());
    auto* column = new wxBoxSizer(wxVERTICAL);
    if (type.game.ladder && type.game.ladder->RungIn(m_current.options) && purpose != Purpose::Pick)
        column->Add(NewOpponents(*type.game.ladder), wxSizerFlags().Expand().Border());
    column->Add(m_gallery, wxSizerFlags(1).Expand());
    column->Add(m_name, wxSizerFlags().Expand().Border(wxTOP));
    column->Add(m_stars, wxSizerFlags().Expand().Border(wxTOP));
    column->Add(NewButtons(purpose), wxSizerFlags().Expand().DoubleBorder());
    SetSizer(column);
    Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { ShowSelection(); });
    Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent&) {
        Answer(Choice{ShippedLevel{m_gallery->Selection()}, m_current.options});
    });
    m_gallery->Select(static_cast<int>(m_gallery->GetProgress().NextLevel().value_or(0)));
}

wxSizer* LevelsDialog::NewButtons(Purpose purpose)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (const WayToPlay& way : m_type.ways)
        AddWay(*row, way, purpose);
    if (const auto& ladder = m_type.game.ladder;
        ladder && !ladder->RungIn(m_current.options) && purpose != Purpose::Pick)
    {
        auto* alone = new wxButton(this, wxID_ANY, _("One Player"));
        alone->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) {
            Answer(ChoiceToReopen(m_context.GetDatabase(), m_context.GetSettings(), m_type.game));
        });
        row->Add(alone, wxSizerFlags().Border(wxRIGHT));
    }
    row->AddStretchSpacer();
    auto* more = new wxButton(this, wxID_MORE, _("&More..."));
    more->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) {
        Answer(MoreDialog(this, m_context, m_type.game, m_current).Ask());
    });
    row->Add(more, wxSizerFlags().Border(wxRIGHT));
    row->Add(new wxButton(this, wxID_CANCEL));
    return row;
}

/// Choosing one makes the next game a match on the ladder, on whichever level is then picked.
wxWindow* LevelsDialog::NewOpponents(const Ladder& ladder)
{
    const OptionType& option = *std::ranges::find(m_type.game.options, ladder.option, &OptionType::key);
    const std::size_t next =
        NextRung(m_context.GetDatabase(), m_context.Player().Name(), m_type.game, ladder);
    wxArrayString names;
    for (std::size_t rung = 0; rung < ladder.rungs.size(); ++rung)
        names.push_back(wxString::Format(
            rung < next ? _("%s (beaten)") : "%s",
            Worded(std::ranges::find(option.values, ladder.rungs[rung], &OptionValue::key)->title)));
    auto* list = new wxRadioBox(this, wxID_ANY, _("Opponent"), wxDefaultPosition, wxDefaultSize, names);
    list->MoveBeforeInTabOrder(m_gallery);
    list->SetSelection(static_cast<int>(ladder.RungIn(m_current.options).value_or(0)));
    list->Bind(wxEVT_RADIOBOX, [this, &ladder](wxCommandEvent& event) {
        m_current.options[ladder.option] = ladder.rungs.at(static_cast<std::size_t>(event.GetSelection()));
        for (const auto& [key, value] : ladder.match)
            m_current.options[key] = value;
    });
    return list;
}

/// It starts at once: a run where it always begins, and any other way on the level in hand.
void LevelsDialog::AddWay(wxSizer& row, const WayToPlay& way, Purpose purpose)
{
    const auto chosen = [this, &way] {
        Choice choice{m_current.level, way.options};
        choice.options.insert(m_current.options.begin(), m_current.options.end());
        if (m_type.game.isCampaign != nullptr && m_type.game.isCampaign(choice.options))
            choice.level = DefaultChoice(m_type.game).level;
        if (way.isGenerated)
            choice.level = GeneratedLevel{m_type.game.sizes.front()};
        return choice;
    };
    if ((chosen().options == m_current.options && !way.isGenerated) || purpose == Purpose::Pick)
        return;
    auto* button = new wxButton(this, wxID_ANY, Worded(way.label));
    button->Bind(wxEVT_BUTTON, [this, chosen](wxCommandEvent&) { Answer(chosen()); });
    row.Add(button, wxSizerFlags().Border(wxRIGHT));
}

void LevelsDialog::ShowSelection()
{
    const std::size_t level = m_gallery->Selection();
    const Progress& progress = m_gallery->GetProgress();
    const wxString label = m_gallery->GetLabel();
    UpdateLabel(*m_name, level == progress.NextLevel() && m_type.game.stars
                             ? wxString::Format(_("Your next star is here: %s"), label)
                             : label);
    if (const auto& rules = m_type.game.stars)
        m_stars->SetStars(StarsToShow(rules->goals(m_type.game.ShippedLevels()[level], m_current.options),
                                      progress.StarsOf(level)));
}

std::optional<Choice> LevelsDialog::Ask()
{
    PlaceWindow(*this, m_context.GetSettings(), "levels", {900, 600});
    CentreOnParent();
    m_gallery->SetFocus();
    ShowModal();
    ReturnFocusFrom(*this);
    return m_answer;
}

void LevelsDialog::Answer(std::optional<Choice> choice)
{
    m_answer = std::move(choice);
    if (m_answer)
        EndModal(wxID_OK);
}
