#pragma once

namespace orrery {

class MainWindow;
class OutlinerPanel;
class Presentation;
class Timeline;

/// Docks the panels, and has each of those that only some scenes need come and go.
void addPanels(MainWindow& window, OutlinerPanel& outliner, Presentation& presentation, Timeline& timeline);
/// For after a saved layout has been restored.
void hideOccasionalPanels(MainWindow& window);

} // namespace orrery
