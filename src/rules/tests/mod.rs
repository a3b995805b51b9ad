mod games;
mod outside_cases;
mod variants;
