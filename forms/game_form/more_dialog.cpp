#include "forms/game_form/more_dialog.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "games/core/game_code.h"
#include "games/core/support/text.h"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

MoreDialog::MoreDialog(wxWindow* parent, const AppContext& context, const GameType& game,
                       const Choice& current)
    : wxDialog(parent, wxID_ANY, _("More")), m_game(game), m_entries(AllLevels(context, game))
{
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(10, 6)));
    grid->AddGrowableCol(1);
    AddLevels(*grid, current.level);
    const Options options = game.CompleteOptions(current.options);
    for (const OptionType& option : game.options)
    {
        wxArrayString titles;
        for (const OptionValue& value : option.values)
            titles.push_back(Worded(value.title));
        m_options.push_back(AddChoice(*grid, Worded(option.title) + ":", titles, option.IndexIn(options)));
        m_options.back()->SetName(ToWx(option.key));
    }
    grid->Add(new wxStaticText(this, wxID_ANY, _("Or a friend's co&de:")), wxSizerFlags().CentreVertical());
    m_code = new wxTextCtrl(this, wxID_ANY);
    m_code->SetName("code");
    grid->Add(m_code, wxSizerFlags().Expand());

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_OPEN, _("Open &File...")), wxSizerFlags().DoubleBorder(wxLEFT));
    buttons->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags(1));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags().Expand().DoubleBorder());
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder(wxBOTTOM));
    SetSizerAndFit(column);
    NameAfterLabels(*this);
    CentreOnParent();
    Bind(wxEVT_BUTTON, &MoreDialog::OnOk, this, wxID_OK);
    Bind(wxEVT_BUTTON, &MoreDialog::OnOpenFile, this, wxID_OPEN);
}

void MoreDialog::AddLevels(wxSizer& grid, const LevelChoice& current)
{
    if (const auto* own = std::get_if<Level>(&current))
        m_entries.push_back({TranslatedIfOurs(own->name), current});
    const auto* generated = std::get_if<GeneratedLevel>(&current);
    const auto* shipped = std::get_if<ShippedLevel>(&current);
    std::size_t selection = shipped == nullptr ? m_entries.size() - 1 : shipped->index;
    for (std::size_t index = 0; generated != nullptr && index < m_entries.size(); ++index)
        if (const auto* each = std::get_if<GeneratedLevel>(&m_entries[index].level);
            each != nullptr && each->size.Area() <= generated->size.Area())
            selection = index;
    m_level = AddChoice(grid, _("&Level:"), LabelsOf(m_entries), selection);
    m_level->SetName("level");
    m_level->SetMinSize({FromDIP(260), m_level->GetBestSize().y});
}

wxChoice* MoreDialog::AddChoice(wxSizer& grid, const wxString& label, const wxArrayString& values,
                                std::size_t selection)
{
    grid.Add(new wxStaticText(this, wxID_ANY, label), wxSizerFlags().CentreVertical());
    auto* choice = new wxChoice(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, values);
    choice->SetSelection(static_cast<int>(selection));
    grid.Add(choice, wxSizerFlags().Expand());
    return choice;
}

std::optional<Choice> MoreDialog::Ask()
{
    m_level->SetFocus();
    ShowModal();
    return m_answer;
}

void MoreDialog::Answer(LevelChoice level)
{
    Choice choice{std::move(level)};
    for (std::size_t index = 0; const OptionType& option : m_game.options)
        choice.options[option.key] =
            option.values.at(static_cast<std::size_t>(m_options[index++]->GetSelection())).key;
    m_answer = std::move(choice);
    EndModal(wxID_OK);
}

void MoreDialog::OnOk(wxCommandEvent& /*event*/)
{
    const LevelEntry& entry = m_entries.at(static_cast<std::size_t>(m_level->GetSelection()));
    const std::string code = m_code->GetValue().utf8_string();
    if (Trim(code).empty())
        return Answer(entry.file.empty() ? entry.level : AwaitLevel(this, m_game, entry.file));
    m_answer = ReadGameCode(m_game, code);
    EndModal(wxID_OK);
}

void MoreDialog::OnOpenFile(wxCommandEvent& /*event*/)
{
    if (const auto file = AskLevelFile(this, m_game))
        Answer(AwaitLevel(this, m_game, *file));
}
