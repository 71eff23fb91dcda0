module schafkopf

go 1.26
