throng_module(document PUBLIC throng_analysis throng_crowd PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
