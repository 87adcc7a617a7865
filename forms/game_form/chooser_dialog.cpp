#include "forms/game_form/chooser_dialog.h"

#include "forms/game_form/level_gallery.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/window_placement.h"
#include "games/core/game_code.h"
#include "games/core/support/text.h"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

ChooserDialog::ChooserDialog(wxWindow* parent, AppContext& context, const FormType& type,
                             const Choice& current)
    : wxDialog(parent, wxID_ANY, _("New Game"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      m_context(context), m_type(type),
      m_levels(new LevelGallery(this, context, type, Renewed(type.game, current).level,
                                [this] { PlaySelected(); })),
      m_extras(new wxBoxSizer(wxVERTICAL))
{
    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_levels, wxSizerFlags(line).Proportion(1));
    auto* stars = new StarsView(this, 20);
    m_levels->SetOnSelect([this, stars] { stars->SetStars(m_levels->SelectedStars()); });
    column->Add(stars, wxSizerFlags().Expand().Border(wxTOP));
    column->Add(m_extras, wxSizerFlags().Expand());
    column->Add(NewOptions(type.game.CompleteOptions(current.options)), line);
    column->Add(NewButtons(), wxSizerFlags().Expand().DoubleBorder());
    SetSizer(column);
    NameAfterLabels(*this);

    Bind(wxEVT_BUTTON, &ChooserDialog::OnPlay, this, wxID_OK);
    Bind(wxEVT_BUTTON, &ChooserDialog::OnOpenFile, this, wxID_OPEN);
    Bind(wxEVT_BUTTON, &ChooserDialog::OnDaily, this, wxID_FORWARD);
    Bind(wxEVT_CHOICE, &ChooserDialog::OnOption, this);
    m_levels->ShowUnder(ChosenOptions());
}

wxSizer* ChooserDialog::NewOptions(const Options& current)
{
    auto* grid = new wxFlexGridSizer(4, FromDIP(wxSize(10, 6)));
    grid->AddGrowableCol(1);
    grid->AddGrowableCol(3);
    const auto addLabel = [&](const wxString& text) {
        grid->Add(new wxStaticText(this, wxID_ANY, text), wxSizerFlags().CentreVertical());
    };
    for (const OptionType& option : m_type.game.options)
    {
        addLabel(Worded(option.title) + ":");
        auto* choice = new wxChoice(this, wxID_ANY);
        choice->SetName(ToWx(option.key));
        for (const OptionValue& value : option.values)
            choice->Append(Worded(value.title));
        choice->SetSelection(static_cast<int>(option.IndexIn(current)));
        grid->Add(choice, wxSizerFlags().Expand());
        m_options.push_back(choice);
    }
    addLabel(_("Or a friend's c&ode:"));
    m_code = new wxTextCtrl(this, wxID_ANY);
    m_code->SetName("code");
    grid->Add(m_code, wxSizerFlags().Expand());
    return grid;
}

wxSizer* ChooserDialog::NewButtons()
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxButton(this, wxID_OPEN, _("Open &File...")), wxSizerFlags().Border(wxRIGHT));
    row->Add(new wxButton(this, wxID_FORWARD, _("&Daily Challenge")));
    row->AddStretchSpacer();
    auto* play = new wxButton(this, wxID_OK, _("&Play"));
    play->SetDefault();
    row->Add(play, wxSizerFlags().Border(wxRIGHT));
    row->Add(new wxButton(this, wxID_CANCEL));
    return row;
}

std::optional<Choice> ChooserDialog::Ask()
{
    PlaceWindow(*this, m_context.GetSettings(), "chooser", {790, 620});
    CentreOnParent();
    m_levels->SetFocus();
    ShowModal();
    return m_answer;
}

Options ChooserDialog::ChosenOptions() const
{
    Options options;
    for (std::size_t index = 0; index < m_options.size(); ++index)
    {
        const OptionType& option = m_type.game.options[index];
        options[option.key] =
            option.values.at(static_cast<std::size_t>(m_options[index]->GetSelection())).key;
    }
    return options;
}

wxChoice& ChooserDialog::OptionControl(const std::string& key) const
{
    return **std::ranges::find(m_options, ToWx(key), &wxChoice::GetName);
}

wxChoice& ChooserDialog::TakeOption(const std::string& key)
{
    wxChoice& choice = OptionControl(key);
    choice.GetContainingSizer()->Detach(choice.GetPrevSibling());
    choice.GetContainingSizer()->Detach(&choice);
    return choice;
}

void ChooserDialog::Answer(const std::function<Choice()>& makeChoice)
{
    try
    {
        Choice choice = makeChoice();
        Accept(choice);
        m_answer = std::move(choice);
        EndModal(wxID_OK);
    }
    catch (const InputError& error)
    {
        ShowProblem(this, Sentence(error));
    }
}

void ChooserDialog::PlaySelected()
{
    Answer([&] {
        const auto& [level, file] = m_levels->Selected();
        return Choice{file.empty() ? level : AwaitLevel(this, m_type.game, file), ChosenOptions()};
    });
}

void ChooserDialog::OnPlay(wxCommandEvent& /*event*/)
{
    if (const std::string code = m_code->GetValue().utf8_string(); Trim(code).empty())
        PlaySelected();
    else
        Answer([&] { return ReadGameCode(m_type.game, code); });
}

void ChooserDialog::OnOpenFile(wxCommandEvent& /*event*/)
{
    if (const auto file = AskLevelFile(this, m_type.game))
        Answer([&] { return Choice{AwaitLevel(this, m_type.game, *file), ChosenOptions()}; });
}

void ChooserDialog::OnOption(wxCommandEvent& /*event*/)
{
    m_levels->ShowUnder(ChosenOptions());
}

void ChooserDialog::OnDaily(wxCommandEvent& /*event*/)
{
    Answer([&] { return DailyChoice(m_type.game, Today()); });
}

std::optional<std::filesystem::path> AskLevelFile(wxWindow* parent, const GameType& game)
{
    return AskFileToOpen(parent, _("Open Level"), {_("Levels"), game.extensions});
}
