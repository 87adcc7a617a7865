// A level that is being drawn, with unlimited undo and redo.
#pragma once

#include "games/core/game_type.h"

class Draft
{
public:
    static constexpr int kSmallestSide = 3;

    Draft(const GameType& type, Level level);

    /// An empty level, with the pieces that there must be one of in opposite corners.
    static Level Blank(const GameType& type);

    const Level& GetLevel() const { return m_level; }
    Size Cells() const { return m_type->CellsOf(m_level); }

    /// Changes until the next EndStep are undone as one.
    void Paint(Spot spot, const Tool& tool);
    /// Paints every cell that is joined to that one by cells like it. A tool that cannot fill paints the one
    /// spot.
    void Fill(Spot spot, const Tool& tool);
    void Resize(Size cells);
    void Describe(std::string_view name, std::string_view author, std::string_view comment);
    void SetNumber(const std::string& key, int value);
    void SetWord(const std::string& key, const std::string& word) { m_level.properties[key] = word; }
    void EndStep();

    bool CanUndo() const { return m_step > 0; }
    bool CanRedo() const { return m_step + 1 < m_steps.size(); }
    void Undo();
    void Redo();

    bool HasUnsavedChanges() const { return LevelText(m_level) != m_savedText; }
    void MarkSaved() { m_savedText = LevelText(m_level); }

private:
    void SetBoard(Grid<char> board);

    const GameType* m_type;
    Level m_level;
    std::vector<Level> m_steps;
    std::size_t m_step = 0;
    std::string m_savedText;
};

/// Where the walls, the start, the end and the other pieces of a level are.
std::vector<Landmarks> LandmarksOf(const GameType& type, const Level& level);

std::string LevelFileName(const std::string& levelName);
