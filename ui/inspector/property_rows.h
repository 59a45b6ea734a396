// How a described property is shown, and what a control's value means for it.
#pragma once

#include <QVariant>

#include "engine/document/project.h"
#include "engine/graph/node_registry.h"

namespace throng {

/// A property of a node or a link, or a cell of one of its rows.
struct ShownProperty {
    struct Option {
        Value value;
        QString label;
    };

    const Project& project;
    Id item;
    const PropertyType& property;
    const Properties& values;  ///< Of the node or the row.

    /// What a picker offers, or the words that a text suggests.
    std::vector<Option> options(bool with_none) const;
    /// For NodeProperties' `basic` and `advanced`; empty where it has no say.
    QVariantList row() const;
    /// None for an index that is not offered.
    std::optional<Value> value_of(const QVariant& given) const;
};

QStringList option_labels(const std::vector<ShownProperty::Option>& options);

}  // namespace throng
