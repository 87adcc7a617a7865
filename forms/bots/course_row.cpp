#include "forms/bots/course_row.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>

CourseRow::CourseRow(wxWindow* parent, AppContext& context, std::function<void()> onChange)
    : PlainPanel(parent), m_context(context), m_onChange(std::move(onChange))
{
    SetSizer(new wxBoxSizer(wxHORIZONTAL));
    const auto add = [this](auto* control, const char* name, int share) {
        control->SetName(name);
        GetSizer()->Add(control, wxSizerFlags(share).CentreVertical().DoubleBorder(wxRIGHT));
        return control;
    };
    AddLabel(_("&Game:"));
    m_game = add(new wxChoice(this, wxID_ANY), "game", 0);
    AddLabel(_("&Level:"));
    m_level = add(new wxChoice(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(210, -1))), "level", 0);
    AddLabel(_("See&d:"));
    m_seed = add(new wxSpinCtrl(this, wxID_ANY, "1", wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 1,
                                kHighestSeed, 1),
                 "seed", 0);
    m_opponentLabel = AddLabel(_("&Against:"));
    m_opponent =
        add(new wxChoice(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(130, -1))), "opponent", 0);
    NameAfterLabels(*this);
    for (const GameType* game : context.Games())
        m_game->Append(Worded(game->title));

    m_game->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
        FillLists();
        m_onChange();
    });
    m_level->Bind(wxEVT_CHOICE, &CourseRow::OnLevel, this);
    // A typed seed is reported only when its box is left, and F5 may have started a game with it by then.
    m_seed->Bind(wxEVT_SPINCTRL, [this](wxSpinEvent&) {
        if (m_seed->GetValue() != m_takenSeed)
            m_onChange();
    });
    m_opponent->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { m_onChange(); });
}

wxStaticText* CourseRow::AddLabel(const wxString& label)
{
    auto* text = new wxStaticText(this, wxID_ANY, label);
    GetSizer()->Add(text, wxSizerFlags().CentreVertical().Border(wxRIGHT));
    return text;
}

void CourseRow::SetGame(const GameType* game)
{
    const GameTypes& games = m_context.Games();
    const std::string id = game != nullptr ? game->id : m_context.GetSettings().Get("bots.game").value_or("");
    m_game->SetSelection(
        static_cast<int>((std::ranges::find(games, id, &GameType::id) - games.begin()) % std::ssize(games)));
    FillLists();
}

const GameType& CourseRow::ListedGame() const
{
    return *m_context.Games().at(static_cast<std::size_t>(m_game->GetSelection()));
}

void CourseRow::FillLists()
{
    const GameType& game = GetGame();
    m_context.GetSettings().Set("bots.game", ListedGame().id);
    m_entries = AllLevels(m_context, game);
    if (&game != &ListedGame())
        std::ranges::copy_if(AllLevels(m_context, ListedGame()), std::back_inserter(m_entries),
                             [](const LevelEntry& entry) { return !entry.file.empty(); });
    const auto isUsualSize = [&](const LevelEntry& entry) {
        const auto* generated = std::get_if<GeneratedLevel>(&entry.level);
        return generated != nullptr && generated->size == game.sizes.front();
    };
    m_entry = game.startsGenerated
                  ? static_cast<int>(std::ranges::find_if(m_entries, isUsualSize) - m_entries.begin())
                  : 0;
    m_level->Set(LabelsOf(m_entries));
    m_level->Append(_("From a file..."));
    m_level->SetSelection(m_entry);

    m_opponents.clear();
    m_opponent->Clear();
    if (game.protocol.isDuel && game.ladder)
    {
        const std::vector<OptionValue>& values =
            std::ranges::find(game.options, game.ladder->option, &OptionType::key)->values;
        for (const std::string& rung : game.ladder->rungs)
        {
            const Phrase title = std::ranges::find(values, rung, &OptionValue::key)->title;
            m_opponents.push_back({PlayerName(Worded(title).utf8_string()),
                                   ReadEntrant(game, std::string(title.English())).brain});
        }
        m_opponents.push_back({PlayerName(_("You").utf8_string()), AtTheKeys()});
        for (const Entrant& opponent : m_opponents)
            m_opponent->Append(ToWx(opponent.name.Text()));
        m_opponent->SetSelection(0);
    }
    m_opponentLabel->Show(!m_opponents.empty());
    m_opponent->Show(!m_opponents.empty());
    Layout();
}

void CourseRow::OnLevel(wxCommandEvent& /*event*/)
{
    if (m_level->GetSelection() == std::ssize(m_entries))
    {
        m_level->SetSelection(m_entry);
        const std::optional<std::filesystem::path> file = AskLevelFile(this, GetGame());
        if (!file)
            return;
        AwaitLevel(this, GetGame(), *file);  // so that a bad one never gets into the list
        m_entries.push_back({ToWx(PathToUtf8(file->stem())), {}, *file});
        m_level->SetSelection(m_level->Insert(m_entries.back().label, m_level->GetCount() - 1));
    }
    m_entry = m_level->GetSelection();
    m_onChange();
}

LevelChoice CourseRow::GetLevel()
{
    const LevelEntry entry = m_entries.at(static_cast<std::size_t>(m_entry));
    return entry.file.empty() ? entry.level : AwaitLevel(this, GetGame(), entry.file);
}

wxString CourseRow::LevelLabel() const
{
    return m_entries.at(static_cast<std::size_t>(m_entry)).label;
}

int CourseRow::TakeSeed()
{
    return m_takenSeed = m_seed->GetValue();
}

std::optional<Entrant> CourseRow::Opponent() const
{
    if (m_opponents.empty())
        return std::nullopt;
    return m_opponents.at(static_cast<std::size_t>(m_opponent->GetSelection()));
}
